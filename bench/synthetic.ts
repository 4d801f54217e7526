// SYNTHETIC corpora of sizes that no public data set here has. They are for timing, and say nothing of any method.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../src/main/methods/math/random.ts';
import { scratchFolder } from '../test/support/scratch.ts';

/** From 0 to `count - 1`, the low numbers much more often. */
const skewed = (random: Random, count: number): number => Math.floor(count * random.next() ** 2.5);

function written(name: string, rows: string[]): string {
  const file = join(scratchFolder(), name);
  writeFileSync(file, rows.join('\n'));
  return file;
}

/** Two cities of 100 POIs each, in both of which 20,000 users took six tagged photos. */
export function twoCities(): string {
  const random = new Random(1);
  const rows = ['city,id,owner,latitude,longitude,tags'];
  for (const [at, city] of ['East', 'West'].entries()) {
    for (let user = 0; user < 20_000; user++) {
      const taste = user % 10;
      for (let photo = 0; photo < 6; photo++) {
        const poi = random.next() < 0.4 ? taste + 10 * skewed(random, 10) : skewed(random, 100);
        const [lat, lon] = [40 + 5 * at + 0.02 * (poi % 10), 10 + 0.02 * Math.floor(poi / 10)].map(
          (degrees) => (degrees + 0.00005 * random.normal()).toFixed(6),
        );
        const tags = `${city}${poi}x taste${taste}y${random.below(20)}x word${random.below(300)}x`;
        rows.push([city, rows.length, `u${user}`, lat, lon, tags].join());
      }
    }
  }
  return written('two-cities.csv', rows);
}

/** A visit log of On Tour's size: 200 cities, 65,000 users and about 800,000 dated visits to POIs with categories. */
export function tourSized(): string {
  const random = new Random(1);
  const rows = ['user,city,poi,latitude,longitude,category,time'];
  for (let user = 0; user < 65_000; user++) {
    const cities = new Set(Array.from({ length: 2 + skewed(random, 6) }, () => skewed(random, 200)));
    for (const city of cities) {
      const pois = Math.round(100 + 6000 / (city + 2));
      const arrival = 1.2e9 + random.below(3e8);
      for (let visit = skewed(random, 11); visit >= 0; visit--) {
        const poi = skewed(random, pois);
        const [lat, lon] = [
          35 + (city % 20) + 0.002 * (poi % 50),
          2 * Math.floor(city / 20) + 0.002 * Math.floor(poi / 50),
        ];
        const time = new Date(1000 * (arrival + 5400 * visit)).toISOString().slice(0, 19);
        rows.push(
          [
            `u${user}`,
            `City ${city}`,
            `${city}-${poi}`,
            lat.toFixed(4),
            lon.toFixed(4),
            `kind${poi % 40}x`,
            time,
          ].join(),
        );
      }
    }
  }
  return written('visits.csv', rows);
}
