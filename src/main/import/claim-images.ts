// The images that came with an import. One that a table describes is not imported a second time.
import { posix } from 'node:path';
import type { PhotoRecord } from '../workspace/photo-block.ts';
import type { ImportRow, PhotoFormat } from './formats/format.ts';
import type { RecognisedTable } from './formats/index.ts';
import type { Source } from './table/source.ts';

export const imageKey = (image: Source): string => image.path ?? image.name;

type Naming = NonNullable<PhotoFormat['image']>;

/** Images by key: as they are, and the edited copies by the keys of their originals. */
type Index = Record<'originals' | 'copies', Map<string, Source[]>>;

function indexOf(images: Source[], { ofFile, originalOf }: Naming): Index {
  const index: Index = { originals: new Map(), copies: new Map() };
  const add = (byKey: Map<string, Source[]>, name: string, image: Source): void => {
    for (const key of ofFile(name)) {
      if (!byKey.has(key)) byKey.set(key, []);
      byKey.get(key)!.push(image);
    }
  };
  for (const image of images) {
    add(index.originals, image.name, image);
    const original = originalOf?.(image.name);
    if (original) add(index.copies, original, image);
  }
  return index;
}

export class Images {
  readonly unclaimed: Set<string>;
  readonly #indexes = new Map<Naming, Index>();
  readonly #all: Source[];

  constructor(images: Source[]) {
    this.#all = images;
    this.unclaimed = new Set(images.map(imageKey));
  }

  /** Gives the names of the photo's edited copies, which are no further photos. */
  claim(photo: PhotoRecord, row: ImportRow, { format, source }: RecognisedTable): string[] {
    const naming = format?.image;
    if (!naming) {
      if (row.text('file'))
        this.unclaimed.delete(photo.file ?? posix.join(posix.dirname(source.name), row.text('file')));
      return [];
    }
    if (!this.#indexes.has(naming)) this.#indexes.set(naming, indexOf(this.#all, naming));
    const { originals, copies } = this.#indexes.get(naming)!;
    const keys = naming.ofPhoto(photo, source.name);
    const firstIn = (byKey: Map<string, Source[]>): Source[] =>
      keys.map((key) => byKey.get(key)).find(Boolean) ?? [];
    const [image, ...others] = [...firstIn(originals).slice(0, 1), ...firstIn(copies)];
    photo.file = image?.path;
    for (const each of image ? [image, ...others] : []) this.unclaimed.delete(imageKey(each));
    return others.map(({ name }) => name);
  }
}
