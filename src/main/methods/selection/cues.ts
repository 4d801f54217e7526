// What hints, without any label, that a photo shows its attraction, and that two photos show the same view.
// Each cue is relative to the album, so that weights learned on some attractions suit others.
import { metresBetween } from '../math/geo.ts';
import { mean } from '../math/lists.ts';
import { median } from '../math/vectors.ts';
import { words } from '../text/words.ts';
import type { DescribedAlbum, Candidate } from './album.ts';
import { contrastCosines, standardise, textCosines } from './similarity.ts';

export interface Cues {
  /** A row for each photo. */
  relevance: number[][];
  sameView(one: number, other: number): number[];
  /** 1 for two copies of one picture, and next to 0 for photos that are merely alike. */
  copy(one: number, other: number): number;
}

const NEIGHBOURS = 5;
const OUTING_SECONDS = 6 * 3600;
const BURST_SECONDS = 120;

/** The log of each photo's distance from where most were taken. */
function remoteness(photos: Candidate[]): number[] {
  const placed = photos.filter(({ lat }) => lat !== null);
  const middle = { lat: median(placed.map(({ lat }) => lat!)), lon: median(placed.map(({ lon }) => lon!)) };
  return photos.map(({ lat, lon }) =>
    lat === null ? NaN : Math.log(100 + metresBetween(middle, { lat, lon: lon! })),
  );
}

export function cuesOf({ name, photos, descriptors }: DescribedAlbum): Cues {
  const count = photos.length;
  const texts = photos.map(({ text }) => words(text));
  const [visual, textual] = [contrastCosines(descriptors!), textCosines(texts)];
  const byAuthor = Map.groupBy(photos.keys(), (photo) => photos[photo].author ?? photo);
  const own = photos.map(({ author }, photo) => byAuthor.get(author ?? photo)!);
  const apart = (one: number, other: number): number =>
    Math.abs((photos[one].time ?? Infinity) - (photos[other].time ?? -Infinity));
  const each = (cue: (photo: number) => number): Float32Array =>
    new Float32Array(count).map((_, photo) => cue(photo));
  const ofAuthor = (values: Float32Array): Float32Array =>
    each((photo) => mean(own[photo].map((at) => values[at])));

  /** The weighted mean likeness to other authors' photos: one author's near-copies are no crowd. */
  const agreement = (table: Float32Array, weights: Float32Array): Float32Array =>
    each((photo) => {
      let [total, weight] = [0, 0];
      for (let other = 0; other < count; other++) {
        if (own[other] === own[photo]) continue;
        total += weights[other] * table[photo * count + other];
        weight += weights[other];
      }
      return total / weight;
    });
  const nearest = photos.map((_, photo) =>
    visual
      .subarray(photo * count, (photo + 1) * count)
      .filter((_cosine, other) => own[other] !== own[photo])
      .sort()
      .slice(-NEIGHBOURS),
  );
  const evenly = each((photo) => own[photo].length ** -0.5);
  const byRank = each((photo) => (photos[photo].rank ?? count) ** -0.5);
  const nameWords = words(name);
  const neighbourly = each((photo) => mean(nearest[photo]));
  const columns = [
    each((photo) => Math.log(photos[photo].rank ?? NaN)),
    Float32Array.from(remoteness(photos)),
    each((photo) => Number(photos[photo].lat !== null)),
    each((photo) => Math.log1p(own[photo].filter((other) => apart(photo, other) < OUTING_SECONDS).length)),
    each((photo) => nearest[photo].at(-1) ?? NaN),
    neighbourly,
    ofAuthor(neighbourly),
    agreement(visual, byRank),
    ofAuthor(agreement(visual, evenly)),
    agreement(textual, byRank),
    agreement(textual, evenly),
    ofAuthor(agreement(textual, evenly)),
    each((photo) => mean(own[photo].map((other) => textual[photo * count + other]))),
    each((photo) => Math.log1p(texts[photo].length)),
    // The attraction is named at the very start of the text.
    each(
      (photo) =>
        nameWords.filter((word) => texts[photo].slice(0, nameWords.length + 3).includes(word)).length,
    ),
  ].map((column) => standardise(column));

  const likeness = standardise(
    visual.map((cosine, at) => (at % (count + 1) ? cosine : NaN)),
    { limit: Infinity },
  );
  return {
    relevance: photos.map((_, photo) => [1, ...columns.map((column) => column[photo])]),
    copy: (one, other) => Math.min(1, Math.max(0, visual[one * count + other])) ** 4,
    sameView(one, other) {
      const pair = one * count + other;
      const oneAuthor = Number(own[one] === own[other]);
      const burst = oneAuthor * Math.exp(-apart(one, other) / BURST_SECONDS);
      return [1, likeness[pair], Math.max(0, visual[pair]) ** 2, textual[pair], oneAuthor, burst];
    },
  };
}
