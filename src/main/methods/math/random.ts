// Seeded random numbers. Each stream is named (by city, user, …), so no result depends on the order of work.

/** Mixes a seed and names into 32 bits (FNV-1a, then MurmurHash3's finaliser). */
export function deriveSeed(seed: number, ...names: (string | number)[]): number {
  let hash = 0x811c9dc5 ^ mix(seed);
  for (const name of names) {
    const text = String(name);
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
    hash = mix(hash + text.length);
  }
  return hash >>> 0;
}

export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The sfc32 generator. */
export class Random {
  // In a typed array, 32-bit words are never boxed.
  readonly #state = new Int32Array(4);

  constructor(seed: number, ...names: (string | number)[]) {
    const start = deriveSeed(seed, ...names);
    this.#state.set([mix(start + 1), mix(start + 2), mix(start + 3), 1]);
    for (let i = 0; i < 8; i++) this.next();
  }

  /** Uniform in [0, 1). */
  next(): number {
    const state = this.#state;
    const drawn = (((state[0] + state[1]) | 0) + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + drawn;
    return (drawn >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.next())) * Math.cos(2 * Math.PI * this.next());
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** An index, drawn in proportion to its weight. */
  weighted(weights: ArrayLike<number>): number {
    let left = 0;
    for (let i = 0; i < weights.length; i++) left += weights[i];
    left *= this.next();
    let index = 0;
    while (index < weights.length - 1 && (left -= weights[index]) >= 0) index++;
    return index;
  }

  /** In place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let i = items.length - 1; i > 0; i--) {
      const other = this.below(i + 1);
      [items[i], items[other]] = [items[other], items[i]];
    }
    return items;
  }
}
