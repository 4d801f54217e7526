import { IconWalk } from '@tabler/icons-react';
import { withModes } from '../components/modes.tsx';
import type { View } from '../shell/view-definition.ts';
import { Between } from './Between.tsx';
import { DayPlan } from './DayPlan.tsx';
import { Planners } from './Planners.tsx';

export const view: View = {
  id: 'trip',
  title: 'Trip',
  icon: IconWalk,
  section: 'Plan a day',
  order: 1,
  keywords: 'itinerary offline gpx',
  parameters: [],
  Component: withModes('Trip', { 'My day': DayPlan, 'A to B': Between, 'Score planners': Planners }),
};
