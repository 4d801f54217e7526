// The scenic spot that the user is looking at, shared by all of CrowdTravel's views.
import { Button, Select } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { SpotSummary } from '../../shared/api/travelogues.ts';
import { NextStep } from '../components/NextStep.tsx';
import { Result } from '../components/Result.tsx';
import { useCall } from '../engine/hooks.ts';
import { showView, useChoice } from '../state/navigation.ts';

export const useSpots = (): SpotSummary[] => useCall('travelogues.spots', {}).data ?? [];

/** At first the first spot. Undefined while the list loads, and in a workspace with none. */
export function useSpot(): [SpotSummary | undefined, (key: string) => void] {
  const spots = useSpots();
  const [chosen, choose] = useChoice('spot', '');
  return [spots.find(({ key }) => key === chosen) ?? spots[0], choose];
}

export function SpotSelect(): ReactElement {
  const [spot, choose] = useSpot();
  return (
    <Select
      label="Scenic spot"
      w={200}
      allowDeselect={false}
      data={useSpots().map(({ key, name }) => ({ value: key, label: name }))}
      value={spot?.key ?? null}
      onChange={(key) => key && choose(key)}
    />
  );
}

export function NoSpot(): ReactElement {
  return (
    <NextStep message="This workspace has no scenic spot yet. A spot is made from travelogues, labelled albums or a table of routes.">
      <Button onClick={() => showView('spots')}>Import a scenic spot</Button>
    </NextStep>
  );
}

/** Shows its children only in a workspace that has a spot. */
export function NeedsSpot({ children }: { children(spot: SpotSummary): ReactNode }): ReactElement {
  const [spot] = useSpot();
  return <Result of={useCall('travelogues.spots', {})}>{() => (spot ? children(spot) : <NoSpot />)}</Result>;
}
