import { ActionIcon, Checkbox, Group, Text, Title, Tooltip } from '@mantine/core';
import { IconCar, IconPin, IconPinFilled, IconWalk, IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { TripPlan, TripStop } from '../../shared/api/trip.ts';
import { describeLeg, describeStay } from '../../shared/itinerary.ts';
import { Thumbnail } from '../components/Thumbnail.tsx';
import { useCall } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';
import type { Trip } from './use-trip.ts';
import './trip.css';

function StopPhotos({
  plan: { cityKey: city, month },
  stop,
}: {
  plan: TripPlan;
  stop: TripStop;
}): ReactElement {
  const { data, stale, running, error } = useCall('trip.photos', {
    city,
    month,
    place: stop.key,
    params: useParams(),
  });
  return (
    <Group gap={6} my={6} mih={72} aria-busy={running} data-stale={stale}>
      {data?.map((file, at) => (
        <Thumbnail key={file} file={file} alt={`${stop.name}, photo ${at + 1}`} />
      ))}
      {!data?.length && (
        <Text size="xs" c="dimmed">
          {running ? 'Choosing photos…' : (error?.message ?? 'Its photos cannot be read.')}
        </Text>
      )}
    </Group>
  );
}

function StopActions({
  stop,
  trip: { isMarked, isStoring, mark },
}: {
  stop: TripStop;
  trip: Trip;
}): ReactElement {
  const { name } = stop;
  const [done, pinned] = [isMarked(stop, 'done'), isMarked(stop, 'pinned')];
  return (
    <Group gap={2} wrap="nowrap" flex="none" aria-busy={isStoring} opacity={isStoring ? 0.4 : 1}>
      {!done && (
        <>
          <Tooltip label={pinned ? 'Unpin' : 'Pin: keep it whatever else changes'}>
            <ActionIcon
              variant={pinned ? 'light' : 'subtle'}
              color={pinned ? undefined : 'gray'}
              aria-label={`Pin ${name}`}
              aria-pressed={pinned}
              onClick={() => mark(stop, 'pinned', !pinned)}
            >
              {pinned ? <IconPinFilled size={16} /> : <IconPin size={16} />}
            </ActionIcon>
          </Tooltip>
          <Tooltip label="Drop it from the plan">
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={`Drop ${name}`}
              onClick={() => mark(stop, 'dropped', true)}
            >
              <IconX size={16} />
            </ActionIcon>
          </Tooltip>
        </>
      )}
      <Tooltip label={done ? 'Not done after all' : 'Tick off'}>
        <Checkbox
          size="sm"
          m={4}
          aria-label={`Tick off ${name}`}
          checked={done}
          onChange={() => mark(stop, 'done', !done)}
        />
      </Tooltip>
    </Group>
  );
}

export function StopList({
  plan,
  trip,
  selected,
}: {
  plan: TripPlan;
  trip: Trip;
  selected?: string;
}): ReactElement {
  return (
    <ol className="trip-stops" aria-label="Stops">
      {plan.stops.map((stop, at) => {
        const leg = plan.stops[at + 1]?.leg;
        return (
          <li
            key={stop.key}
            id={`trip-stop-${stop.id}`}
            data-done={stop.done}
            data-selected={stop.id === selected}
          >
            <span className="trip-number">{at + 1}</span>
            <Group justify="space-between" wrap="nowrap" gap="xs">
              <Title order={3} fz="md">
                {stop.name}
              </Title>
              <StopActions stop={stop} trip={trip} />
            </Group>
            {!stop.done && (
              <>
                <Text size="xs" c="dimmed" mb={2}>
                  {describeStay(stop)}
                </Text>
                <Text size="sm">{stop.reasons.join(' ')}</Text>
                {stop.hasPictures && <StopPhotos plan={plan} stop={stop} />}
              </>
            )}
            {leg && (
              <Text className="trip-leg" size="xs" c="dimmed">
                {leg.pace === 'walk' ? <IconWalk size={14} /> : <IconCar size={14} />}
                {describeLeg(leg)}
              </Text>
            )}
          </li>
        );
      })}
    </ol>
  );
}
