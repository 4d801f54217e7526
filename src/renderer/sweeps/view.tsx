import { IconGridDots } from '@tabler/icons-react';
import type { View } from '../shell/view-definition.ts';
import { Sweeps } from './Sweeps.tsx';

export const view: View = {
  id: 'sweeps',
  title: 'Sweeps',
  icon: IconGridDots,
  group: 'ATCF',
  order: 2,
  parameters: ['nuT', 'epsilon', 'ns', 'nz', 'metric', 'mining', 'seen'],
  keepAlive: true,
  picksMethods: true,
  Component: Sweeps,
};
