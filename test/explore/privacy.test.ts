import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { townEngine } from '../support/town.ts';

test('a tag that fewer than three people used is in no POI, topic or export', async () => {
  const tagsAt = (spot, user) => [
    ...(user < 2 ? ['janedoe'] : []),
    ...(spot === 0 && user < 3 ? ['tuckersmill'] : []),
    'the',
  ];
  const photos = Array.from({ length: 120 }, (_, at) => {
    const [spot, user] = [at % 2, Math.floor(at / 2) % 12];
    return { city: 'Town', id: `${at}`, user: `u${user}`, lat: 50 + spot, lon: 4, tags: tagsAt(spot, user) };
  });
  const engine = townEngine(photos);
  onTestFinished(() => engine.close());
  const params = { nz: 2, iterations: 10, mining: 'm3', tagUsers: 1 };
  const out = join(scratchFolder(), 'pois.geojson');
  await engine.call('exports.data', { what: 'pois', out, params });
  const { features } = JSON.parse(readFileSync(out, 'utf8'));
  expect(features.map(({ properties }) => properties.name).sort()).toEqual([
    '110 km north of Tuckers Mill',
    'Tuckers Mill',
  ]);
  const { topics } = await engine.call('topics.report', { city: 'Town', params });
  expect(JSON.stringify([features, topics])).not.toContain('janedoe');
  expect(JSON.stringify(topics)).toContain('tuckersmill');
});
