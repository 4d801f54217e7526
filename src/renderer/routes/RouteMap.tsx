import type { ReactNode } from 'react';
import type { RankedRoute, RouteAdvice } from '../../shared/api/routes.ts';
import { PALETTE } from '../../shared/figure.ts';
import { describeUsedContext, SIDES } from '../../shared/figures/routes.ts';
import { MapView, type MapPoint } from '../components/map/MapView.tsx';
import { Panel } from '../components/Panel.tsx';

interface RouteMapProps {
  advice: RouteAdvice[];
  routes: (RankedRoute | undefined)[];
  height: number;
}

export function RouteMap({ advice, routes, height }: RouteMapProps): ReactNode {
  const stops = routes.flatMap(
    (route, side) => route?.stops.map((stop, at) => ({ ...stop, side, number: at + 1 })) ?? [],
  );
  if (stops.length === 0) return null;
  const placed = stops.filter(({ lat }) => lat !== null) as ((typeof stops)[0] & MapPoint)[];
  if (placed.length === 0) {
    const notes = [
      'These attractions have no positions. Import a list with their names, lat and lon to see the routes on a map.',
    ];
    return (
      <Panel title="Map" notes={notes}>
        {null}
      </Panel>
    );
  }
  const points = placed.flatMap(({ id, name, lat, lon, side, number }): MapPoint[] => {
    const isShared = placed.some((other) => other.id === id && other.side !== side);
    if (!isShared) return [{ lat, lon, label: name, badge: number, colour: SIDES[side].colour }];
    return side === 0 ? [{ lat, lon, label: name, colour: PALETTE.grey, radius: 7 }] : [];
  });
  const paths = routes.map((_, side) => ({
    points: placed.filter((stop) => stop.side === side),
    colour: SIDES[side].colour,
    dashed: side === 1,
    arrows: true,
  }));
  const key = advice.map((own, side) => `${side === 1 ? 'Dashed' : 'Solid'}: ${describeUsedContext(own)}.`);
  const notes = [
    ...(routes.length > 1 ? [...key, 'Grey stops are on both.'] : []),
    'Lines join stops directly and are not footpaths.',
    ...(placed.length < stops.length ? ['Stops with no position are left out.'] : []),
  ];
  return (
    <Panel title="Map" notes={notes}>
      <MapView label="Map of the routes" height={height} points={points} paths={paths} />
    </Panel>
  );
}
