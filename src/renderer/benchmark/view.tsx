import { IconTrophy } from '@tabler/icons-react';
import type { View } from '../shell/view-definition.ts';
import { Benchmark } from './Benchmark.tsx';

export const view: View = {
  id: 'benchmark',
  title: 'Benchmark',
  icon: IconTrophy,
  group: 'Results',
  order: 0,
  parameters: ['folds', 'casePois', 'cityCases', 'seen', 'average', 'seed'],
  keepAlive: true,
  Component: Benchmark,
};
