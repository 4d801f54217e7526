// Puts real photos of landmarks at INVENTED positions, with the landmarks next to each other, so that
// position alone cannot tell which clusters belong together.
import { basename, dirname } from 'node:path';
import type { Random } from '../src/main/methods/math/random.ts';
import type { NewPhoto } from '../src/main/workspace/write-photos.ts';

export type LandmarkPhoto = Omit<NewPhoto, 'city'> & { label: string };

/** In degrees. Clusters lie on a grid, three bandwidths apart. */
const SPACING = 0.0015;
const JITTER = 0.00005;
const ROWS = 3;

/** These clusters are smaller than the paper's. */
export const SMALL_CLUSTERS = { minPhotos: 5, minUsers: 2 };

/** Paris6k names no users, so each photo gets an invented one. */
export const parisPhotos = (files: string[]): LandmarkPhoto[] =>
  files.map((file) => ({
    id: basename(file),
    user: `invented ${basename(file)}`,
    tags: [],
    label: basename(dirname(file)),
    file,
  }));

/** A strip three clusters wide, filled landmark after landmark. A user's photos stay in one cluster, since they share tags. */
export function inventedCity(
  city: string,
  photos: LandmarkPhoto[],
  clustersEach: number,
  random: Random,
): NewPhoto[] {
  const landmarks = random.shuffle([...Map.groupBy(photos, ({ label }) => label).values()]);
  const clusters = landmarks.flatMap((landmark) => {
    const own = Array.from({ length: clustersEach }, (): LandmarkPhoto[] => []);
    for (const album of random.shuffle([...Map.groupBy(landmark, ({ user }) => user).values()]))
      own.reduce((smallest, other) => (other.length < smallest.length ? other : smallest)).push(...album);
    return own;
  });
  return clusters.flatMap((cluster, place) =>
    cluster.map((photo) => ({
      ...photo,
      city,
      user: `${photo.user} in ${city}`,
      lat: 10 + (place % ROWS) * SPACING + JITTER * random.normal(),
      lon: 10 + Math.floor(place / ROWS) * SPACING + JITTER * random.normal(),
    })),
  );
}
