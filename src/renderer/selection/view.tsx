import { IconPhotoStar } from '@tabler/icons-react';
import { withModes } from '../components/modes.tsx';
import type { View } from '../shell/view-definition.ts';
import { Galleries } from './Galleries.tsx';
import { Scores } from './Scores.tsx';
import { Study } from './Study.tsx';
import { Votes } from './Votes.tsx';

export const view: View = {
  id: 'selection',
  title: 'Selection',
  icon: IconPhotoStar,
  group: 'CrowdTravel',
  order: 3,
  parameters: ['r', 'scoreAt', 'rankOn', 'edgeShare', 'divideBy', 'studyOurs', 'seed'],
  Component: withModes('Selection', { Galleries, Scores, 'Blind vote': Study, Tally: Votes }),
};
