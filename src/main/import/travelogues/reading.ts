// What the readers of one import share: what they have found, and the images and oddities met on the way.
import { hash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import type { SpotFileReport } from '../../../shared/api/travelogues.ts';
import { formatCount } from '../../../shared/wording.ts';
import type { SpotInput } from '../../workspace/spot-input.ts';
import { isImage } from '../inputs.ts';
import type { DateOrder } from '../table/dates.ts';

export interface Origin {
  item: object;
  report: SpotFileReport;
  line: number;
}

export class Reading {
  readonly input: SpotInput = { attractions: [], albumPhotos: [], travelogues: [] };
  /** Where each item of `input` stood. */
  readonly origins: Origin[] = [];
  /** The images that manifests and travelogues name, which are therefore no folder's album. */
  readonly claimed = new Set<string>();
  readonly dateOrder?: DateOrder;
  readonly #oddities = new Map<string, { count: number; example: string }>();

  constructor(dateOrder?: DateOrder) {
    this.dateOrder = dateOrder;
  }

  add<Kind extends keyof SpotInput>(
    kind: Kind,
    item: SpotInput[Kind][number],
    report: SpotFileReport,
    line: number,
  ): void {
    (this.input[kind] as object[]).push(item);
    this.origins.push({ item, report, line });
  }

  /** The file, if it is an image on this disk. */
  image(path: string): string | undefined {
    if (!isImage(path) || !existsSync(path) || !statSync(path).isFile()) return undefined;
    this.claimed.add(path);
    return path;
  }

  /** Counts something that does not stop a row from being imported. */
  remark(oddity: string, example: string): void {
    const known = this.#oddities.get(oddity);
    if (known) known.count++;
    else this.#oddities.set(oddity, { count: 1, example });
  }

  get remarks(): string[] {
    return [...this.#oddities].map(
      ([oddity, { count, example }]) => `${oddity}: ${formatCount(count)}, such as ${example.slice(0, 80)}`,
    );
  }
}

/** Tells one image from another, whatever its file is called. */
export const fingerprintOf = (file: string): string => hash('sha1', readFileSync(file), 'base64url');

export const NOT_AT_HAND =
  'Photos kept without pixels, because their image is not on this disk (nothing is downloaded)';
