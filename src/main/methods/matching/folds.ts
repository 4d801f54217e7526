// Splits by author, since one author's photos share text and light. Classes are spread as evenly as that allows.
import { sum } from '../math/lists.ts';
import type { Random } from '../math/random.ts';

/** What a split knows of a photo. A photo of unknown author has an author number of its own. */
export interface Labelled {
  label: number;
  author: number;
}

/** A photo as the classifiers read it: its distinct words in order, and its standardised descriptor. */
export interface Described {
  text: string[];
  vector: Float32Array;
}

export type Photo = Labelled & Described;

/** Each photo's fold. Authors go, the most prolific first, to the fold that has least of their classes. */
export function foldsByAuthor(photos: Labelled[], count: number, random: Random): number[] {
  const classSizes: number[] = [];
  for (const { label } of photos) classSizes[label] = (classSizes[label] ?? 0) + 1;
  const held = Array.from({ length: count }, () => new Float64Array(classSizes.length));
  const sizes = new Float64Array(count);
  const foldOf = new Map<number, number>();
  const authors = random.shuffle([...Map.groupBy(photos, (photo) => photo.author)]);
  for (const [author, own] of authors.sort((a, b) => b[1].length - a[1].length)) {
    const crowding = held.map(
      (counts, fold) =>
        own.reduce((total, { label }) => total + counts[label] / classSizes[label], 0) + 1e-9 * sizes[fold],
    );
    const fold = crowding.indexOf(Math.min(...crowding));
    for (const { label } of own) held[fold][label]++;
    sizes[fold] += own.length;
    foldOf.set(author, fold);
  }
  return photos.map(({ author }) => foldOf.get(author)!);
}

const VALIDATION_PARTS = 6;

export interface Holdout<Item = Photo> {
  fitting: Item[];
  validation: Item[];
}

/** Holds out about a sixth of the authors, but never a class's last. With too few authors, it holds out photos. */
export function holdOut<Item extends Labelled>(photos: Item[], random: Random): Holdout<Item> {
  const split = (grouped: Labelled[]): Holdout<Item> => {
    const folds = foldsByAuthor(grouped, VALIDATION_PARTS, random);
    const chosen = random.pick([...new Set(folds)]);
    const taught = new Set(grouped.filter((_, at) => folds[at] !== chosen).map(({ label }) => label));
    const needed = new Set(grouped.filter(({ label }) => !taught.has(label)).map(({ author }) => author));
    const isHeld = (_: Item, at: number): boolean => folds[at] === chosen && !needed.has(grouped[at].author);
    return { fitting: photos.filter((photo, at) => !isHeld(photo, at)), validation: photos.filter(isHeld) };
  };
  const byAuthor = split(photos);
  return byAuthor.validation.length > 0
    ? byAuthor
    : split(photos.map(({ label }, author) => ({ label, author })));
}

/** Each author's photos of each class: they repeat one another, so they count for little more than one. */
export function albumsOf<Item extends Labelled>(photos: Item[]): Item[][] {
  return [...Map.groupBy(photos, ({ author, label }) => `${author} ${label}`).values()];
}

/** A lone photo weighs 1, and any number by one author of one class weigh less than 3 together. */
export function authorWeights(photos: Labelled[]): Float32Array {
  const weights = new Map(
    albumsOf(photos).flatMap((album) => album.map((photo) => [photo, 3 / (album.length + 2)])),
  );
  return Float32Array.from(photos, (photo) => weights.get(photo)!);
}

/** `count` indices in random order, each as often as its weight deserves, to within one. */
export function drawByWeight(weights: Float32Array, count: number, random: Random): number[] {
  const share = count / sum(weights);
  const drawn: number[] = [];
  let owed = random.next();
  weights.forEach((weight, index) => {
    for (owed += weight * share; owed >= 1; owed--) drawn.push(index);
  });
  return random.shuffle(drawn);
}
