import { Button, Group, Select, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { TripPlan } from '../../shared/api/trip.ts';
import { PALETTE } from '../../shared/figure.ts';
import { MapView } from '../components/map/MapView.tsx';
import { Panel } from '../components/Panel.tsx';
import { useCall } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';
import type { Trip } from './use-trip.ts';

interface TripMapProps {
  plan: TripPlan;
  trip: Trip;
  selected?: string;
  onSelect(id: string): void;
}

export function TripMap({
  plan: { city, stops, others },
  trip,
  selected,
  onSelect,
}: TripMapProps): ReactElement {
  const points = [
    ...stops.map((stop, at) => ({
      ...stop,
      label: stop.name,
      badge: at + 1,
      colour: stop.done ? PALETTE.grey : PALETTE.blue,
    })),
    ...others.map((place) => ({ ...place, hint: place.name, colour: PALETTE.grey, radius: 4, hollow: true })),
  ];
  const photos = useCall('places.photos', { city, params: useParams() });
  const outside = others.find(({ id }) => id === selected);
  const add = (name: string): void => trip.mark(name, 'pinned', true);
  return (
    <Panel
      title="Map"
      actions={
        outside && (
          <>
            <Text size="xs" maw={240} truncate>
              {outside.name}
            </Text>
            <Button size="compact-xs" variant="light" onClick={() => add(outside.name)}>
              Add to the plan
            </Button>
          </>
        )
      }
    >
      <MapView
        label={`Map of the day in ${city}`}
        height={270}
        points={points}
        density={photos.stale ? undefined : photos.data}
        paths={[{ points: stops, colour: PALETTE.blue, arrows: true }]}
        fitTo={stops.length > 1 ? stops : undefined}
        selected={selected}
        onSelect={({ id }) => onSelect(id as string)}
      />
      <Group gap="xs" mt="xs" grow>
        <Select
          label="Start at"
          placeholder="Wherever suits"
          searchable
          clearable
          clearButtonProps={{ 'aria-label': 'Start anywhere' }}
          data={[...stops, ...others].map(({ name }) => name).sort()}
          value={trip.request.start ?? null}
          onChange={(name) => trip.startAt(name ?? undefined)}
        />
        <Select
          label="Add a place"
          placeholder="Best suited first"
          searchable
          data={others.map(({ name }) => name)}
          value={null}
          onChange={(name) => name && add(name)}
        />
      </Group>
    </Panel>
  );
}
