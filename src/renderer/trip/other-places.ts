import { PALETTE } from '../../shared/figure.ts';
import type { MapPoint } from '../components/map/MapView.tsx';

/** More rings than this would bury the route. */
const MOST_RINGS = 200;

/** The places beside a route, as points of its map. */
export const otherPlaces = (places: (MapPoint & { name: string })[]): MapPoint[] =>
  places.map((place) => ({
    ...place,
    hint: place.name,
    colour: PALETTE.grey,
    ...(places.length > MOST_RINGS ? { radius: 2 } : { radius: 4, hollow: true }),
  }));
