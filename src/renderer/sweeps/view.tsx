import { IconGridDots } from '@tabler/icons-react';
import { MOVED_BY, PROTOCOL_CONTROLS } from '../../shared/parameters/moving.ts';
import type { View } from '../shell/view-definition.ts';
import { useSweepControls } from './plan.ts';
import { Sweeps } from './Sweeps.tsx';

export const view: View = {
  id: 'sweeps',
  title: 'Sweeps',
  icon: IconGridDots,
  section: 'Experiment',
  order: 2,
  keywords: 'sweep grid vary tune',
  parameters: ['ns', 'nz', 'metric', 'nuT', 'epsilon', ...PROTOCOL_CONTROLS, 'seen', 'mining'],
  movedBy: MOVED_BY.trial,
  methods: 'picked',
  useControls: useSweepControls,
  keepAlive: true,
  Component: Sweeps,
};
