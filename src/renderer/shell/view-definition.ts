// What each folder's view.tsx exports as `view`.
import type { Icon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { ParameterName } from '../../shared/parameters/index.ts';

export const VIEW_GROUPS = ['ATCF', 'CrowdTravel', 'Results', 'Data'] as const;

export interface View {
  id: string;
  title: string;
  icon: Icon;
  group: (typeof VIEW_GROUPS)[number];
  /** Its place in the group. */
  order: number;
  /** The controls shown beside it. All others are one click away. */
  parameters: ParameterName[];
  /** It shows the picked methods, so their own controls follow its own. */
  picksMethods?: true;
  /** It stays alive behind other views, so that its long work goes on. */
  keepAlive?: true;
  Component: ComponentType;
}
