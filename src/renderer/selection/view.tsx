import { SegmentedControl } from '@mantine/core';
import { IconPhotoStar } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { View } from '../shell/view-definition.ts';
import { useChoice } from '../state/navigation.ts';
import { Galleries } from './Galleries.tsx';
import { Scores } from './Scores.tsx';
import { Study } from './Study.tsx';
import { Votes } from './Votes.tsx';

const MODES = { Galleries, Scores, 'Blind vote': Study, Tally: Votes };
type Mode = keyof typeof MODES;

function Selection(): ReactElement {
  const [mode, choose] = useChoice<Mode>('selection.mode', 'Galleries');
  const Shown = MODES[mode];
  return (
    <Shown
      modes={
        <SegmentedControl
          aria-label="Part of selection"
          data={Object.keys(MODES)}
          value={mode}
          onChange={(next) => choose(next as Mode)}
        />
      }
    />
  );
}

export const view: View = {
  id: 'selection',
  title: 'Selection',
  icon: IconPhotoStar,
  group: 'CrowdTravel',
  order: 3,
  parameters: ['r', 'scoreAt', 'rankOn', 'edgeShare', 'divideBy', 'studyOurs', 'seed'],
  Component: Selection,
};
