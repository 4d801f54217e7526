// A small generated corpus: a few towns with well-separated sights, and travellers who each like one half of them.
import { Random } from '../../src/main/methods/math/random.ts';
import { addCorpus } from '../../src/main/workspace/write-photos.ts';
import { openEngine } from './engine.ts';

export const TOWNS = ['Alton', 'Brill', 'Corfe'];
export const SIGHTS = 12;

export const sightAt = (town, sight) => ({
  lat: 50 + TOWNS.indexOf(town) + 0.02 * (sight % 4),
  lon: 0.02 * (1 + Math.floor(sight / 4)),
});

export function townPhotos({ users = 70, seed = 1 } = {}) {
  const photos = [];
  for (const city of TOWNS) {
    for (let user = 0; user < users; user++) {
      const random = new Random(seed, city, user);
      const liking = Array.from(
        { length: SIGHTS },
        (_, sight) => (sight % 2 === user % 2 ? 4 : 1) * (1 + sight / 6),
      );
      const sights = Array.from({ length: 1 + random.below(6) }, () => random.weighted(liking));
      for (let shot = 0; shot < 12; shot++) {
        const sight = sights[shot % sights.length];
        const { lat, lon } = sightAt(city, sight);
        photos.push({
          city,
          id: `${city}-${user}-${shot}`,
          user: `u${user}`,
          lat: lat + 0.00005 * random.normal(),
          lon: lon + 0.00005 * random.normal(),
          tags: [city, `sight${sight}`, `${sight % 2 ? 'art' : 'park'}${random.below(4)}`, 'Canon'],
        });
      }
    }
  }
  return photos;
}

/** Quick settings under which every sight is a POI and not everyone votes. */
export const TOWN_PARAMS = { nz: 4, iterations: 30, ns: 10, minPhotos: 10, minUsers: 3 };

export function townEngine(photos = townPhotos(), threads = 2) {
  const engine = openEngine(undefined, threads);
  addCorpus(engine.workspace, 'towns', { photos });
  return engine;
}

export async function townWorkspace(photos, changes = {}) {
  const engine = townEngine(photos);
  const file = engine.workspace.name;
  await engine.call('workspace.operate', { do: 'set', values: { ...TOWN_PARAMS, ...changes } });
  await engine.close();
  return file;
}
