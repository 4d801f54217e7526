import { IconFlask } from '@tabler/icons-react';
import type { View } from '../shell/view-definition.ts';
import { Lab } from './Lab.tsx';

export const view: View = {
  id: 'lab',
  title: 'Lab',
  icon: IconFlask,
  group: 'ATCF',
  order: 1,
  parameters: ['nuT', 'epsilon', 'ns', 'nz', 'metric', 'mining', 'seen'],
  picksMethods: true,
  Component: Lab,
};
