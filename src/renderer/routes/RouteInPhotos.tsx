import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import type { CSSProperties, ReactElement } from 'react';
import type { RouteAdvice, RouteStop } from '../../shared/api/routes.ts';
import { describeSupport, percent } from '../../shared/figures/routes.ts';
import { Problem } from '../components/Result.tsx';
import { Thumbnail } from '../components/Thumbnail.tsx';
import { useCall } from '../engine/hooks.ts';
import { showView } from '../state/navigation.ts';
import { setParams, useParams } from '../state/params.ts';
import type { Source } from './source.ts';
import { useNames } from '../state/names.ts';
import './routes.css';

const PHOTO_HEIGHT = 76;

interface RouteInPhotosProps {
  source: Source;
  advice: RouteAdvice;
  rank: number;
  colour: string;
  /** The context that it is compared with, and the stops that that one's route lacks. */
  other?: RouteAdvice;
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
        <Button onClick={() => setParams({ routeSupport: 1 })}>Show single trajectories’ routes</Button>
      ) : (
        <Button onClick={() => showView('spots')}>Import travelogues</Button>
      )}
    </Stack>
  );
}

export function RouteInPhotos({
  source,
  advice,
  rank,
  colour,
  other,
  marked,
}: RouteInPhotosProps): ReactElement {
  const route = advice.routes.at(rank);
  const params = useParams();
  const stops = route?.stops.map(({ id }) => id);
  // While a new source loads, the old one's routes are still shown.
  const isCurrent = advice.source === useNames()(source.city ? 'city' : 'spot', source.city ?? source.spot!);
  const photos = useCall(
    'routes.photos',
    stops && isCurrent ? { ...source, context: advice.context, stops, params } : null,
  );
  if (!route) return <NoRoute advice={advice} source={source} />;
  const share = ({ visits, trips }: RouteAdvice, stop: number): string => percent(visits[stop], trips);
  return (
    <Stack gap={6} aria-busy={photos.running}>
      <Text size="sm">
        <b>{rank === 0 ? 'Best route' : `Route ${rank + 1}`}</b> · {describeSupport(route, advice)}
      </Text>
      {advice.caveats.length > 0 && (
        <Text size="xs" role="note">
          {advice.caveats.join(' ')}
        </Text>
      )}
      <ol className="route" style={{ '--route-colour': colour } as CSSProperties}>
        {route.stops.map((stop) => {
          const { id, name } = stop;
          const own = photos.data?.stops[id];
          return (
            <li key={id} data-marked={marked.includes(stop)}>
              <Group wrap="nowrap" gap={6} mih={22}>
                <Text size="sm" fw={600} truncate title={name}>
                  {name}
                </Text>
                {marked.includes(stop) && (
                  <Badge size="sm" color={colour} tt="none" flex="none">
                    This route only
                  </Badge>
                )}
                <Text size="xs" ml="auto" flex="none">
                  {share(advice, id)} go{other && ` (vs ${share(other, id)})`}
                </Text>
              </Group>
              {own && (
                <div className="route-photos" data-stale={photos.stale} title={own.notes.join(' ')}>
                  {own.files.map((file, at) => (
                    <Thumbnail
                      key={file}
                      file={file}
                      alt={`${name}, photo ${at + 1}`}
                      width="100%"
                      height={PHOTO_HEIGHT}
                    />
                  ))}
                </div>
              )}
            </li>
          );
        })}
      </ol>
      {photos.error && <Problem error={photos.error} retry={photos.retry} />}
      <Text size="xs" c="dimmed">
        {photos.running ? `${photos.progress?.label ?? 'Choosing photos'}…` : photos.data?.notes.join(' ')}
      </Text>
    </Stack>
  );
}
