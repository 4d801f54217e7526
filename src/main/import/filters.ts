// Which photos an import keeps, and the city that the request gives each.
import type { ImportRequest } from '../../shared/api/imports.ts';
import type { Position } from '../methods/math/geo.ts';
import { cityInTagsTest } from './tags.ts';

/** The paper's bandwidth for cities, in degrees (ATCF, section III-A). */
export const CITY_RADIUS = 0.5;

export const NOT_NAMED = 'its tags do not name its city';

export function nearest<Place extends Position>(places: Place[], { lat, lon }: Position): Place | undefined {
  let [best, least]: [Place | undefined, number] = [undefined, CITY_RADIUS ** 2];
  for (const place of places) {
    const squared = (place.lat - lat) ** 2 + (place.lon - lon) ** 2;
    if (squared <= least) [best, least] = [place, squared];
  }
  return best;
}

export interface Filters {
  /** Why a photo at this position is left out, if it is. */
  excludes(position?: Position): string | undefined;
  /** The requested town that it lies in. */
  townAt(position?: Position): string | undefined;
  lacksName(city: string, tags: string): boolean;
}

export async function filtersOf({ area, near, namedInTags }: ImportRequest): Promise<Filters> {
  const towns = near?.map((await import('./gazetteer.ts')).findTown);
  const tests = new Map<string, (tags: string) => boolean>();
  return {
    excludes(position) {
      if (!area && !towns) return undefined;
      // One reason for all, so that the report holds runs of lines and not millions of them.
      const outside = 'it has no position in the chosen area';
      if (!position || (towns && !nearest(towns, position))) return outside;
      if (!area) return undefined;
      const [south, west, north, east] = area;
      const { lat, lon } = position;
      const isBetween = west <= east ? lon >= west && lon <= east : lon >= west || lon <= east;
      return isBetween && lat >= south && lat <= north ? undefined : outside;
    },
    townAt: (position) => towns && position && nearest(towns, position)?.name,
    lacksName(city, tags) {
      if (!namedInTags) return false;
      if (!tests.has(city)) tests.set(city, cityInTagsTest(city));
      return !tests.get(city)!(tags);
    },
  };
}
