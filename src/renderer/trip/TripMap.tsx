import { Button, Group, Select, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { TripPlan } from '../../shared/api/trip.ts';
import { PALETTE } from '../../shared/figure.ts';
import { MapView } from '../components/map/MapView.tsx';
import { Panel } from '../components/Panel.tsx';
import { useCall } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';
import { otherPlaces } from './other-places.ts';
import type { Trip } from './use-trip.ts';
import type { MarkKind } from '../../shared/user-state.ts';
import { placeOptions } from './fields.tsx';

interface TripMapProps {
  plan: TripPlan;
  trip: Trip;
  selected?: string;
  onSelect(id: string): void;
}

export function TripMap({
  plan: { city, cityKey, stops, others },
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
    ...otherPlaces(others),
  ];
  const photos = useCall('places.photos', { city: cityKey, params: useParams() });
  const outside = others.find(({ id }) => id === selected);
  const places = [...stops, ...others].sort((a, b) => a.name.localeCompare(b.name));
  const markAs = (kind: MarkKind, key: string): void =>
    trip.mark(
      places.find((place) => place.key === key)!,
      kind,
      true,
    );
  return (
    <Panel
      title="Map"
      actions={
        outside && (
          <>
            <Text size="xs" maw={240} truncate>
              {outside.name}
            </Text>
            <Button size="compact-xs" variant="light" onClick={() => markAs('pinned', outside.key)}>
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
          data={placeOptions(places)}
          value={places.find((place) => trip.isMarked(place, 'start'))?.key ?? null}
          onChange={(key) => (key ? markAs('start', key) : trip.unmark({ kind: 'start' }))}
        />
        <Select
          label="Add a place"
          placeholder="Best suited first"
          searchable
          data={placeOptions(others)}
          value={null}
          onChange={(key) => key && markAs('pinned', key)}
        />
      </Group>
    </Panel>
  );
}
