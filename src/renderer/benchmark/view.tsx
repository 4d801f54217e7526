import { IconTrophy } from '@tabler/icons-react';
import { MOVED_BY } from '../../shared/parameters/moving.ts';
import type { View } from '../shell/view-definition.ts';
import { Benchmark, useBenchmarkProtocol } from './Benchmark.tsx';

export const view: View = {
  id: 'benchmark',
  title: 'Benchmark',
  icon: IconTrophy,
  section: 'Compare',
  order: 1,
  keywords: 'baselines recommenders tuning your own method',
  parameters: [
    'casePois',
    'cityCases',
    'folds',
    'cutoff',
    'future',
    'cases',
    'history',
    'seen',
    'average',
    'seed',
  ],
  movedBy: MOVED_BY.trial.filter((name) => name !== 'task' && name !== 'split'),
  methods: 'all',
  useControls: () => ({ assumes: useBenchmarkProtocol() }),
  keepAlive: true,
  Component: Benchmark,
};
