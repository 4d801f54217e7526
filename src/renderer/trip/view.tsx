import { SegmentedControl } from '@mantine/core';
import { IconWalk } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { View } from '../shell/view-definition.ts';
import { useChoice } from '../state/navigation.ts';
import { Between } from './Between.tsx';
import { DayPlan } from './DayPlan.tsx';
import { Planners } from './Planners.tsx';

const MODES = { 'My day': DayPlan, 'A to B': Between, 'Score planners': Planners };
type Mode = keyof typeof MODES;

function Trip(): ReactElement {
  const [mode, choose] = useChoice<Mode>('trip.mode', 'My day');
  const Shown = MODES[mode];
  return (
    <Shown
      modes={
        <SegmentedControl
          aria-label="Kind of plan"
          data={Object.keys(MODES)}
          value={mode}
          onChange={(next) => choose(next as Mode)}
        />
      }
    />
  );
}

export const view: View = {
  id: 'trip',
  title: 'Trip',
  icon: IconWalk,
  group: 'CrowdTravel',
  order: 5,
  parameters: [],
  Component: Trip,
};
