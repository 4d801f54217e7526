// Gives the POIs of an import their cities.
import { metresBetween, type Position } from '../methods/math/geo.ts';
import { median } from '../methods/math/vectors.ts';
import { digestOf } from '../workspace/digest.ts';
import { sketchCities } from '../workspace/place-photos.ts';
import { nearest } from './filters.ts';
import type { Intake } from './intake.ts';
import { type PoiList, type PoiRow } from './read-pois.ts';
import { NO_CITY } from './rows.ts';
import { isPlaced } from '../../shared/place.ts';

const STRAY_METRES = 100_000;
/** The share of a list's POIs that may stray, if it is to be one city's. */
const MOST_STRAYS = 0.1;

function straysOf(pois: PoiRow[]): PoiRow[] {
  const placed = pois.filter(isPlaced);
  if (placed.length === 0) return [];
  const centre = { lat: median(placed.map(({ lat }) => lat)), lon: median(placed.map(({ lon }) => lon)) };
  return placed.filter((poi) => metresBetween(poi, centre) > STRAY_METRES);
}

async function findCitiesOf(pois: PoiRow[], { progress }: Intake): Promise<void> {
  if (pois.length === 0) return;
  const keyOf = ({ lat, lon }: Position): number => digestOf([lat, lon]);
  const shuffled = pois.map((poi) => ({ poi, key: keyOf(poi) })).sort((a, b) => a.key - b.key);
  const { names, city } = (await import('./find-cities.ts')).findCities(
    Float64Array.from(shuffled, ({ poi }) => poi.lat),
    Float64Array.from(shuffled, ({ poi }) => poi.lon),
    () => progress('Finding cities'),
  );
  shuffled.forEach(({ poi }, at) => (poi.city = names[city[at]]));
}

/**
 * A list and a log with one place in their names are of that city, if the POIs lie together (`named`). The cities of
 * other `visited` lists are found from the positions. A reference POI joins the photos around it.
 */
export async function placePois(
  intake: Intake,
  lists: PoiList[],
  visited: Set<PoiList>,
  named: Set<PoiList>,
): Promise<void> {
  const { request, filters, writer } = intake;
  let sketch: ReturnType<typeof sketchCities> | undefined;
  for (const list of lists) {
    const { pois, place, account, isPublished } = list;
    const strays = straysOf(pois);
    const isOneCity = named.has(list) && !isPublished && strays.length <= MOST_STRAYS * pois.length;
    for (const poi of pois) {
      const town = isPlaced(poi) ? filters.townAt(poi) : undefined;
      poi.city = request.city ?? town ?? (poi.city || (isOneCity || request.cityFromFile ? place : ''));
    }
    if (pois[0]?.city && pois.every(({ city }) => city === pois[0].city))
      for (const { line } of strays) account.remark(line, 'it lies over 100 km from most of the others');
    for (const poi of pois.filter(({ city }) => !city)) {
      if (!isPlaced(poi)) poi.city = NO_CITY;
      else if (!visited.has(list))
        poi.city = nearest((sketch ??= sketchCities(writer.workspace)), poi)?.city ?? '';
    }
  }
  const unplaced = lists.flatMap(({ pois }) => pois.filter((poi) => !poi.city && !filters.excludes(poi)));
  await findCitiesOf(unplaced, intake);
}
