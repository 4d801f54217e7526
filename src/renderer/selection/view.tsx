import { IconPhotoStar } from '@tabler/icons-react';
import { MOVED_BY } from '../../shared/parameters/moving.ts';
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
  section: 'Scenic spots',
  order: 3,
  keywords: 'select crowdrank study',
  parameters: ['r', 'scoreAt', 'rankOn', 'edgeShare', 'divideBy', 'studyOurs', 'seed'],
  movedBy: MOVED_BY.selection,
  Component: withModes('Selection', { Galleries, Scores, 'Blind vote': Study, Tally: Votes }),
};
