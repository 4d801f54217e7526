// A trip is one user's photos of one city, reduced to what Kindred compares. None of it depends on POIs.
import type { CityPhotos } from '../../city-photos.ts';
import { groupByLabel, indices, lengthOf, listAt, type Lists } from '../../math/lists.ts';
import type { TagCorpus } from '../../topics/tag-corpus.ts';

/** Photos in one square of this many degrees are of one place. */
const PLACE_DEGREES = 0.005;
/** Flickr keeps six decimals. */
const POINT_DEGREES = 1e-6;
const DAY = 86_400;
const SEVERAL = -2;

/**
 * How someone takes and files photos, which says much about where their photos turn up:
 * the log of their number, the log of their tags each, the share that have a position of their own,
 * and the share on the very point of another user's photo, as when both chose it by name from a map.
 */
export const HABITS = ['photos', 'tagging', 'spread', 'pinning'] as const;
export type Habit = (typeof HABITS)[number];

/** One trip for each of a city's users. NaN stands for what is unknown. */
export interface Trips {
  photos: Int32Array;
  habits: Record<Habit, Float64Array>;
  /** The median, in days since 1970. */
  day: Float64Array;
  tags: Lists;
  places: Lists;
  placeCount: number;
  /** For each user, the other user of each photo on a point that just those two share. */
  pinnedWith: Lists;
}

/** For each group of photos, the items on them, each once and in the order of first use. */
export function distinctItems(groups: Lists, { start, items }: Lists, itemCount: number): Lists {
  const lastGroup = new Int32Array(itemCount).fill(-1);
  const found: number[] = [];
  const ends = groups.start.slice();
  for (let group = 0; group < ends.length - 1; group++) {
    for (let at = groups.start[group]; at < groups.start[group + 1]; at++) {
      for (let i = start[groups.items[at]]; i < start[groups.items[at] + 1]; i++) {
        if (lastGroup[items[i]] !== group) found.push(items[i]);
        lastGroup[items[i]] = group;
      }
    }
    ends[group + 1] = found.length;
  }
  return { start: ends, items: new Int32Array(found) };
}

/** Numbers the squares that photos lie in. */
function squaresOf({ lat, lon }: CityPhotos, degrees: number): { of: Int32Array; count: number } {
  const numbers = new Map<number, number>();
  const columns = Math.ceil(360 / degrees) + 1;
  const of = new Int32Array(lat.length);
  for (let photo = 0; photo < lat.length; photo++) {
    const key = Math.round(lat[photo] / degrees) * columns + Math.round(lon[photo] / degrees);
    of[photo] = numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  }
  return { of, count: numbers.size };
}

/** `owner` is each photo's user, or -1 for a photo to leave out. Tags are taken from `tagOwner`'s photos. */
export function tripsOf(photos: CityPhotos, corpus: TagCorpus, owner = photos.user, tagOwner = owner): Trips {
  const albums = groupByLabel(owner, photos.users.length);
  const each = (measure: (album: Int32Array, user: number) => number): Float64Array =>
    Float64Array.from(photos.users, (_, user) =>
      lengthOf(albums, user) > 0 ? measure(listAt(albums, user), user) : NaN,
    );
  const isLog = photos.knownPois.length > 0;
  const places = isLog
    ? { of: photos.knownPoi.map((poi) => poi + 1), count: photos.knownPois.length + 1 }
    : squaresOf(photos, PLACE_DEGREES);
  const points = squaresOf(photos, POINT_DEGREES);

  // The first user of each point, and the second: -1 for none, or SEVERAL.
  const [first, second] = [0, 1].map(() => new Int32Array(points.count).fill(-1));
  for (const photo of albums.items) {
    const [point, user] = [points.of[photo], owner[photo]];
    if (first[point] < 0) first[point] = user;
    else if (user !== first[point])
      second[point] = second[point] === -1 || second[point] === user ? user : SEVERAL;
  }
  const partner = owner.map((user, photo) => {
    const point = points.of[photo];
    return user < 0 || second[point] < 0 ? -1 : first[point] + second[point] - user;
  });
  const pinnedWith = groupByLabel(partner, photos.users.length);

  const share = (album: Int32Array, amount: (photo: number) => number): number =>
    album.reduce((total, photo) => total + amount(photo), 0) / album.length;
  const single = (items: Int32Array): Lists => ({ start: indices(items.length + 1), items });
  const positions = distinctItems(albums, single(points.of), points.count);
  const times = new Float64Array(owner.length);
  return {
    photos: Int32Array.from(photos.users, (_, user) => lengthOf(albums, user)),
    habits: {
      photos: each((album) => Math.log(album.length)),
      tagging: each((album) =>
        isLog ? NaN : Math.log1p(share(album, (photo) => lengthOf(corpus.tags, photo))),
      ),
      spread: each((album, user) => (isLog ? NaN : (lengthOf(positions, user) - 1) / (album.length - 1))),
      pinning: each((album) =>
        isLog ? NaN : share(album, (photo) => Number(second[points.of[photo]] !== -1)),
      ),
    },
    day: each((album) => {
      let dated = 0;
      for (const photo of album) if (Number.isFinite(photos.time[photo])) times[dated++] = photos.time[photo];
      return times.subarray(0, dated).sort()[dated >> 1] / DAY;
    }),
    tags: distinctItems(groupByLabel(tagOwner, photos.users.length), corpus.tags, corpus.vocabularySize),
    places: distinctItems(albums, single(places.of), places.count),
    placeCount: places.count,
    pinnedWith: { start: pinnedWith.start, items: pinnedWith.items.map((photo) => owner[photo]) },
  };
}
