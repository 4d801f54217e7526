// From the names that some POIs have to a different name for each.
import { metresBetween, type Position } from '../../math/geo.ts';
import type { Positions } from '../clusters.ts';
import { PositionIndex } from '../nearest.ts';

const NEAR_METRES = 500;
const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** "300 m east", "1.2 km south-west" */
function wayFrom(from: Position, to: Position): string {
  const metres = Number((10 * Math.ceil(metresBetween(from, to) / 10)).toPrecision(2));
  const east = (to.lon - from.lon) * Math.cos((from.lat * Math.PI) / 180);
  const eighths = Math.round((4 * Math.atan2(east, to.lat - from.lat)) / Math.PI);
  return `${metres < 1000 ? `${metres} m` : `${metres / 1000} km`} ${COMPASS.at(eighths)}`;
}

/** Numbers the later ones of those that are alike. */
export function numbered(names: string[]): string[] {
  const taken = new Set<string>();
  const lastNumber = new Map<string, number>();
  return names.map((plain) => {
    let [name, number] = [plain, lastNumber.get(plain) ?? 1];
    while (taken.has(name)) name = `${plain} ${++number}`;
    lastNumber.set(plain, number);
    taken.add(name);
    return name;
  });
}

/** The user's name stands before a POI's own, and is never numbered for it. One with neither goes by its nearest named neighbour. */
export function fillNames(
  given: (string | undefined)[],
  own: (string | undefined)[],
  { lat, lon }: Positions,
): string[] {
  const usersNames = new Set(given);
  const names = own.map((name, poi) => given[poi] ?? (usersNames.has(name) ? undefined : name));
  const index = new PositionIndex({ lat, lon });
  const at = (poi: number): Position => ({ lat: lat[poi], lon: lon[poi] });
  const hasNamed = names.some(Boolean);
  const neighbours = names.map((name, poi) =>
    name || !hasNamed || Number.isNaN(lat[poi])
      ? -1
      : index.nearest(lat[poi], lon[poi], Infinity, (other) => Boolean(names[other])),
  );
  const isNear = (poi: number): boolean =>
    neighbours[poi] >= 0 && metresBetween(at(poi), at(neighbours[poi])) <= NEAR_METRES;
  const nearTo = Map.groupBy([...names.keys()].filter(isNear), (poi) => neighbours[poi]);
  return numbered(
    neighbours.map((neighbour, poi) => {
      if (neighbour < 0) return names[poi] ?? 'Unnamed place';
      const way = wayFrom(at(neighbour), at(poi));
      if (!isNear(poi)) return `${way} of ${names[neighbour]}`;
      return `Near ${names[neighbour]}${nearTo.get(neighbour)!.length > 1 ? ` (${way})` : ''}`;
    }),
  );
}
