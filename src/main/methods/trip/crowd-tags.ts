// Tags for a photo that has only a position: those that other people used around it.
import KDBush from 'kdbush';
import type { Position } from '../math/geo.ts';
import { documentFrequencies } from '../text/tf-idf.ts';

/** About 100 m. */
const NEAR_DEGREES = 0.001;
const TAGS_BORROWED = 12;

/** For each position, the tags that most users have there. The crowd's tags are separated by tabs. */
export function crowdTags(
  crowd: (Position & { user: string; tags: string })[],
  positions: Position[],
): string[][] {
  const index = new KDBush(crowd.length);
  for (const { lon, lat } of crowd) index.add(lon, lat);
  index.finish();
  const known = new Map<string, string[]>();
  return positions.map(({ lat, lon }) => {
    const key = [lat, lon].map((degrees) => Math.round((2 * degrees) / NEAR_DEGREES)).join();
    if (!known.has(key)) {
      const byUser = Map.groupBy(index.within(lon, lat, NEAR_DEGREES), (photo) => crowd[photo].user);
      const users = documentFrequencies(
        [...byUser.values()].map((own) => own.flatMap((photo) => crowd[photo].tags.split('\t'))),
      );
      const shared = [...users].filter(([, count]) => count > 1).sort((a, b) => b[1] - a[1]);
      known.set(
        key,
        shared.slice(0, TAGS_BORROWED).map(([tag]) => tag),
      );
    }
    return known.get(key)!;
  });
}
