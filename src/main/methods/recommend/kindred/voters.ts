// Who votes in a target city, and which tags they used at which of its clusters.
import { foldTag, type CityPhotos } from '../../city-photos.ts';
import { groupByLabel, listAt, packLists, type Lists } from '../../math/lists.ts';
import type { Modes } from '../../places/clusters.ts';
import type { Vocabulary } from '../../topics/vocabulary.ts';
import { distinctItems } from './trips.ts';

/** In a larger city, an even sample of this many users stands for all. */
const MOST_VOTERS = 2000;

export interface PhotoTags {
  /** The vocabulary's come first. */
  names: string[];
  tags: Lists;
}

/** A cluster that a voter photographed, and the tags that they used there. Users rise. */
export interface Sightings {
  user: Int32Array;
  cluster: Int32Array;
  tags: Lists;
  clusterCount: number;
}

/** Each photo's tags. In a visit log, the category of its POI is one too, so that stated interests can find it. */
export function describePhotos(photos: CityPhotos, { tagNames, corpus }: Vocabulary): PhotoTags {
  if (photos.knownPois.length === 0) return { names: tagNames, tags: corpus.tags };
  const categories = photos.knownPois.map(({ category }) => foldTag(category));
  const names = [...new Set([...tagNames, ...categories.filter(Boolean)])];
  const extra = categories.map((category) => (category ? [names.indexOf(category)] : []));
  const tags = Array.from(photos.knownPoi, (poi, photo) => [
    ...listAt(corpus.tags, photo),
    ...(extra[poi] ?? []),
  ]);
  return { names, tags: packLists(tags) };
}

/** All of 0 … `count - 1`, or `most` of them, evenly spaced. */
export function evenSample(count: number, most: number): Int32Array {
  const length = Math.min(count, most);
  return Int32Array.from({ length }, (_, at) => Math.floor((at * count) / length));
}

/** The users who vote, among a city's. */
export const votersAmong = (userCount: number): Int32Array => evenSample(userCount, MOST_VOTERS);

export function sightingsOf(photos: CityPhotos, described: PhotoTags, clusters: Modes): Sightings {
  const albums = groupByLabel(photos.user, photos.users.length);
  const found = [...votersAmong(photos.users.length)].flatMap((user) =>
    [...Map.groupBy(listAt(albums, user), (photo) => clusters.labels[photo])]
      .filter(([cluster]) => cluster >= 0)
      .map(([cluster, album]) => ({ user, cluster, album })),
  );
  return {
    user: Int32Array.from(found, ({ user }) => user),
    cluster: Int32Array.from(found, ({ cluster }) => cluster),
    tags: distinctItems(packLists(found.map(({ album }) => album)), described.tags, described.names.length),
    clusterCount: clusters.lat.length,
  };
}
