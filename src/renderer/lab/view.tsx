import { IconFlask } from '@tabler/icons-react';
import { MOVED_BY, PROTOCOL_CONTROLS } from '../../shared/parameters/moving.ts';
import type { View } from '../shell/view-definition.ts';
import { Lab } from './Lab.tsx';

export const view: View = {
  id: 'lab',
  title: 'Lab',
  icon: IconFlask,
  section: 'Experiment',
  order: 1,
  keywords: 'evaluate scores map table ii',
  parameters: ['ns', 'nz', 'metric', 'nuT', 'epsilon', ...PROTOCOL_CONTROLS, 'seen', 'mining'],
  movedBy: MOVED_BY.trial,
  methods: 'picked',
  Component: Lab,
};
