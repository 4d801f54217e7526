// A synthetic corpus of another shape: one huge city of 5,000 POIs, one user with 100,000 photos, and no tag used twice.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/main/methods/math/random.ts';
import { scratchFolder } from '../../test/support/scratch.ts';
import { timeFeatures } from '../features.ts';
import type { Result } from '../harness.ts';

const POIS = 5000;
const USERS = 8000;
const ALSO_IN_TOWN = 600;

export function writeLopsided(file: string): void {
  const random = new Random(1);
  const rows = ['city,id,owner,latitude,longitude,datetaken,tags'];
  const add = (city: string, north: number, poi: number, user: string): void => {
    const id = rows.length;
    const [lat, lon] = [north + 0.003 * (poi % 70), 10 + 0.003 * Math.floor(poi / 70)].map((degrees) =>
      (degrees + 0.00008 * random.normal()).toFixed(6),
    );
    const time = new Date(1.4e12 + random.below(3e11)).toISOString();
    rows.push([city, id, user, lat, lon, time, `a${id}x b${id}x c${id}x`].join());
  };
  for (let photo = 0; photo < 40 * POIS; photo++) add('Huge', 40, photo % POIS, `u${random.below(USERS)}`);
  for (let photo = 0; photo < 100_000; photo++) add('Huge', 40, random.below(POIS), 'u0');
  for (let photo = 0; photo < 10 * ALSO_IN_TOWN; photo++)
    add('Town', 50, random.below(30), `u${photo % ALSO_IN_TOWN}`);
  writeFileSync(file, rows.join('\n'));
}

export default function (): Promise<Result> {
  const file = join(scratchFolder(), 'photos.csv');
  writeLopsided(file);
  return timeFeatures(['import', file]);
}
