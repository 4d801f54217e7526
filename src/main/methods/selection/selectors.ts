// Every selector. The paper's four split the photos into groups by k-means and take one from each (IV-B, V-C).
import type { Params } from '../../../shared/parameters/index.ts';
import type { Selector } from '../../../shared/selectors.ts';
import { kmeans, squaredDistance, type Clustering } from '../math/kmeans.ts';
import { descendingOrder, groupByLabel, listAt } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import { words } from '../text/words.ts';
import type { DescribedAlbum, Rows } from './album.ts';
import { coverageGallery } from './coverage.ts';
import { crowdRank, scenicGraph } from './crowdrank.ts';
import { cuesOf } from './cues.ts';
import { cosines, textCosines, unitRows } from './similarity.ts';

export type Settings = Pick<Params, 'r' | 'edgeShare' | 'divideBy' | 'seed'>;

/** The largest group first, and in each group the photo nearest its centre first. */
function groupsOf(rows: Rows, { name }: DescribedAlbum, { r, seed }: Settings): number[][] {
  const { values, width } = unitRows(rows);
  const { count, labels, centres }: Clustering = kmeans(values, width, r, new Random(seed, 'gallery', name));
  const gaps = Float64Array.from(labels, (label, photo) =>
    squaredDistance(values, photo, centres, label, width),
  );
  const groups = groupByLabel(labels, count);
  return Array.from({ length: count }, (_, group) =>
    [...listAt(groups, group)].sort((a, b) => gaps[a] - gaps[b]),
  ).sort((a, b) => b.length - a.length);
}

/** Ranks that differ only by rounding tie, and then the more central photo wins. */
const TIE = 1e-9;

function graphGallery(
  rows: Rows,
  text: Float32Array,
  levels: number[],
  album: DescribedAlbum,
  settings: Settings,
): number[] {
  const visual = cosines(rows);
  const count = levels.length;
  return groupsOf(rows, album, settings).map((group) => {
    const wordless = group.every((photo) => text[photo * (count + 1)] === 0);
    const weightOf = (one: number, other: number): number => {
      const pair = group[one] * count + group[other];
      return Math.max(0, visual[pair]) * (wordless ? 1 : Math.max(0, text[pair]));
    };
    const edges = scenicGraph(group.length, weightOf, settings.edgeShare);
    const ranks = crowdRank(
      edges,
      group.map((photo) => levels[photo]),
      settings.divideBy,
    );
    const best = Math.max(...ranks);
    return group[ranks.findIndex((rank) => rank > best - TIE)];
  });
}

const equalLevels = ({ photos }: DescribedAlbum): number[] => photos.map(() => 1);

/** Each gives up to r photos' places in the album, best first. */
export const selectors: Record<Selector, (album: DescribedAlbum, settings: Settings) => number[]> = {
  order: ({ photos }, { r }) => [
    ...descendingOrder(photos.map(({ rank }) => -(rank ?? Number.MAX_VALUE))).subarray(0, r),
  ],
  clustering: (album, settings) => groupsOf(album.visualWords!, album, settings).map(([central]) => central),
  similarityrank(album, settings) {
    const text = textCosines(album.photos.map((photo) => words(photo.text)));
    return graphGallery(album.visualWords!, text, equalLevels(album), album, settings);
  },
  photorank: (album, settings) =>
    graphGallery(album.deep!.visual, cosines(album.deep!.text), equalLevels(album), album, settings),
  crowdrank(album, settings) {
    const levels = album.photos.map(({ level }) => Math.max(0, level ?? 1));
    return graphGallery(album.deep!.visual, cosines(album.deep!.text), levels, album, settings);
  },
  coverage: (album, { r }) => coverageGallery(cuesOf(album), r),
};
