import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { indices, listAt, sum } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { checkClusters } from '../../src/main/methods/places/clusters.ts';
import { approachesOf, historiesOf } from '../../src/main/methods/places/histories.ts';
import { countMerges, mergeScore } from '../../src/main/methods/places/merge-score.ts';
import { mergeClusters } from '../../src/main/methods/places/merge.ts';
import { nearestCentreOfEach } from '../../src/main/methods/places/nearest.ts';
import { distinctiveTags } from '../../src/main/methods/places/place-tags.ts';
import { tfIdf } from '../../src/main/methods/text/tf-idf.ts';
import { stopList } from '../../src/main/methods/topics/stop-tags.ts';

const seeded = (check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => check(new Random(seed), seed)),
    { seed: 1, numRuns: 50 },
  );
const scatter = (random, count) => ({
  lat: Float64Array.from({ length: count }, () => random.next() / 100),
  lon: Float64Array.from({ length: count }, () => random.next() / 100),
});
const gap = (a, i, b, j) => Math.hypot(a.lat[i] - b.lat[j], a.lon[i] - b.lon[j]);
const least = (items, cost) => items.reduce((best, item) => (cost(item) < cost(best) ? item : best));

test('a cluster needs 20 photos and more than 10 users', () => {
  const groups = [
    [20, 11],
    [19, 11],
    [20, 10],
  ];
  const labels = Int32Array.from(groups.flatMap(([photos], mode) => Array(photos).fill(mode)));
  const user = Int32Array.from(
    groups.flatMap(([photos, users]) => Array.from({ length: photos }, (_, i) => i % users)),
  );
  const clusters = checkClusters({ ...scatter(new Random(1), 3), labels }, user, 20, 11);
  expect([[...clusters.mode], [...clusters.photos], [...clusters.users]]).toEqual([[0], [20], [11]]);
});

test('histories equal Eq. 4–8 by brute force, and ε = 0 means no limit', () =>
  seeded((random) => {
    const [photos, centres] = [scatter(random, 80), scatter(random, 9)];
    const user = indices(80).map(() => random.below(12));
    const poiOf = indices(9).map(() => random.below(5));
    const epsilon = random.pick([0, 0.001, 0.003]);
    const { visits, visitors } = historiesOf(
      approachesOf(nearestCentreOfEach(photos, centres), user, 12),
      poiOf,
      5,
      epsilon,
    );
    const expected = Array.from({ length: 12 }, () => new Set());
    user.forEach((who, photo) => {
      const centre = least([...indices(9)], (each) => gap(photos, photo, centres, each));
      if (epsilon === 0 || gap(photos, photo, centres, centre) <= epsilon) expected[who].add(poiOf[centre]);
    });
    expect(expected.map((_, who) => [...listAt(visits, who)])).toEqual(
      expected.map((pois) => [...pois].sort()),
    );
    expect([...visitors]).toEqual(
      [0, 1, 2, 3, 4].map((poi) => expected.filter((pois) => pois.has(poi)).length),
    );
  }));

/** Eq. 1–3 as the paper words them, on dense histograms. */
function mergePlainly(clusters, histograms, { rejectionsAllowed, threshold, reach }, order) {
  const left = new Set(order);
  const pois = [];
  for (const first of order) {
    if (!left.delete(first)) continue;
    const members = [first];
    const rejected = new Set();
    const average = (valueOf) =>
      sum(members.map((c) => valueOf(c) * clusters.photos[c])) / sum(members.map((c) => clusters.photos[c]));
    while (rejected.size <= rejectionsAllowed && left.size > rejected.size) {
      const centre = { lat: [average((c) => clusters.lat[c])], lon: [average((c) => clusters.lon[c])] };
      const next = least([...left.difference(rejected)], (c) => gap(centre, 0, clusters, c));
      if (reach > 0 && gap(centre, 0, clusters, next) > reach) break;
      const mean = histograms[0].map((_, bin) => average((c) => histograms[c][bin]));
      const distance = Math.hypot(
        ...mean.map((value, bin) => value / Math.hypot(...mean) - histograms[next][bin]),
      );
      if (distance < threshold && left.delete(next)) members.push(next);
      else rejected.add(next);
    }
    pois.push(members);
  }
  return pois;
}

test('merging equals a plain reading of Eq. 1–3', async () => {
  let merged = 0;
  await seeded((random, seed) => {
    const clusters = { ...scatter(random, 25), photos: indices(25).map(() => 20 + random.below(200)) };
    const rows = tfIdf(
      Array.from({ length: 25 }, () => Array.from({ length: 6 }, () => `w${random.below(7)}`)),
    );
    const dense = Array.from({ length: 25 }, (_, row) => {
      const histogram = Array(rows.columns).fill(0);
      listAt(rows, row).forEach((bin, at) => (histogram[bin] = rows.values[rows.start[row] + at]));
      return histogram;
    });
    const settings = {
      rejectionsAllowed: random.below(9),
      threshold: 0.5 + random.next() / 2,
      reach: random.pick([0, 0.004]),
    };
    const pois = mergeClusters(clusters, rows, { ...settings, random: new Random(seed) });
    const expected = mergePlainly(clusters, dense, settings, [...new Random(seed).shuffle(indices(25))]);
    expect(pois.clusters.map(String).sort()).toEqual(expected.map(String).sort());
    expect([...pois.photos]).toEqual([...pois.photos].sort((a, b) => b - a));
    merged += 25 - expected.length;
  });
  expect(merged).toBeGreaterThan(100);
});

test('a merge is scored over pairs of clusters', () => {
  const counts = countMerges(Int32Array.of(0, 0, 0, 1, 1, 1), ['a', 'a', 'b', 'b', 'b', undefined]);
  expect(mergeScore([counts])).toEqual({ precision: 2 / 4, recall: 2 / 4 });
});

test('a POI is named by its own tag, not by the city’s', () => {
  const used = (tag, users) => Array(users).fill(tag);
  const places = [
    [...used('paris', 90), ...used('louvre', 40)],
    [...used('paris', 20), ...used('orsay', 9)],
    used('paris', 9),
  ];
  expect(distinctiveTags(places, 1).map(([{ tag }]) => tag)).toEqual(['louvre', 'orsay', 'paris']);
});

test('the stop list drops stop words and jargon, keeps sights, and can be edited', () => {
  const jargon = [
    'the',
    'canon',
    'nikond90',
    'canoneos5dmarkii',
    '2015',
    '50mm',
    'geo:lat=48.1',
    'iphone6',
    'hdr',
  ];
  const sights = ['canyon', 'sea', 'bay', 'route66', 'pier39', 'olympus', '故宫', 'war'];
  expect([...jargon, ...sights].filter(stopList('', ''))).toEqual(jargon);
  expect(['hdr', 'canyon'].filter(stopList(' Canyon', 'HDR'))).toEqual(['canyon']);
  expect(jargon.filter(stopList('', '*'))).toEqual([]);
});
