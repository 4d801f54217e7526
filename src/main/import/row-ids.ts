// Ids for rows that have none: their content, and how many like them came before.
import { digestOf } from '../workspace/digest.ts';
import type { PhotoRecord, Value } from '../workspace/photo-block.ts';

/** Counts digests by open addressing. A Map holds at most 2^24, and some logs have twice as many rows. */
class Tally {
  #digests = new Float64Array(1024);
  /** 0 marks an empty slot. */
  #counts = new Uint32Array(1024);
  #filled = 0;

  /** Gives the count before this call. */
  add(digest: number, count = 1): number {
    const mask = this.#counts.length - 1;
    let slot = digest & mask;
    while (this.#counts[slot] > 0 && this.#digests[slot] !== digest) slot = (slot + 1) & mask;
    const before = this.#counts[slot];
    this.#digests[slot] = digest;
    this.#counts[slot] += count;
    if (before === 0 && ++this.#filled > 0.7 * mask) this.#grow();
    return before;
  }

  #grow(): void {
    const [digests, counts] = [this.#digests, this.#counts];
    this.#digests = new Float64Array(2 * counts.length);
    this.#counts = new Uint32Array(2 * counts.length);
    this.#filled = 0;
    for (let slot = 0; slot < counts.length; slot++)
      if (counts[slot] > 0) this.add(digests[slot], counts[slot]);
  }
}

const FIVE_DIGITS = 36 ** 5;

/** As toString(36) gives it, which is several times slower past 32 bits. */
function inBase36(digest: number): string {
  const high = Math.floor(digest / FIVE_DIGITS);
  const low = ((digest - high * FIVE_DIGITS) | 0).toString(36);
  return high > 0 ? (high | 0).toString(36) + low.padStart(5, '0') : low;
}

/** `more` tells apart rows that the photo's own values do not. */
export function idMaker(): (photo: PhotoRecord, more?: Value[]) => string {
  const seen = new Tally();
  return ({ user, lat, lon, time, tags, title, trajectory }, more) => {
    const values = [user, lat, lon, time, tags, title, trajectory];
    const digest = digestOf(more ? values.concat(more) : values);
    return `${inBase36(digest)}-${seen.add(digest)}`;
  };
}
