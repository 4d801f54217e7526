import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import type { CSSProperties, ReactElement } from 'react';
import type { RouteAdvice, RouteStop } from '../../shared/api/routes.ts';
import { describeSupport } from '../../shared/figures/routes.ts';
import { showView } from '../state/navigation.ts';
import { setParams } from '../state/params.ts';
import type { Source } from './source.ts';
import { StopPhotos } from './StopPhotos.tsx';
import './routes.css';

interface RouteInPhotosProps {
  source: Source;
  advice: RouteAdvice;
  rank: number;
  colour: string;
  /** The stops that the other context's route lacks. */
  marked: RouteStop[];
}

function NoRoute({
  advice: { allTrips, caveats },
  source,
}: Pick<RouteInPhotosProps, 'advice' | 'source'>): ReactElement {
  const lacking = source.city
    ? 'Nobody has dated photos of two POIs on one day here.'
    : 'No travelogue of this spot passes two of its attractions. Add travelogues, and a list of attractions to find in them.';
  return (
    <Stack align="center" gap="xs" py="xl">
      <Text size="sm" ta="center">
        {allTrips > 0 ? caveats.join(' ') : lacking}
      </Text>
      {allTrips > 0 ? (
        <Button onClick={() => setParams({ routeSupport: 1 })}>Show single trips’ routes</Button>
      ) : (
        <Button onClick={() => showView('spots')}>Import travelogues</Button>
      )}
    </Stack>
  );
}

export function RouteInPhotos({ source, advice, rank, colour, marked }: RouteInPhotosProps): ReactElement {
  const route = advice.routes.at(rank);
  if (!route) return <NoRoute advice={advice} source={source} />;
  return (
    <Stack gap={6}>
      <Text size="sm">
        <b>{rank === 0 ? 'Best route' : `Route ${rank + 1}`}</b> · {describeSupport(route, advice)}
      </Text>
      <ol className="route" style={{ '--route-colour': colour } as CSSProperties}>
        {route.stops.map((stop) => (
          <li key={`${advice.source} ${stop.id}`} data-marked={marked.includes(stop)}>
            <Group justify="space-between" wrap="nowrap" gap="xs" mih={22}>
              <Text size="sm" fw={600} truncate>
                {stop.name}
              </Text>
              {marked.includes(stop) && (
                <Badge size="sm" color={colour} tt="none" flex="none">
                  Only here
                </Badge>
              )}
            </Group>
            <StopPhotos advice={advice} stop={stop} />
          </li>
        ))}
      </ol>
      {advice.caveats.length > 0 && (
        <Text size="xs" role="note">
          {advice.caveats.join(' ')}
        </Text>
      )}
    </Stack>
  );
}
