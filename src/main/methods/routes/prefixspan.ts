// Closed sequential patterns by PrefixSpan (Pei et al., 2001), with BIDE's closure test and pruning (Wang and
// Han, 2004). A route names a stop once, so a pattern lies in a route in one way only. It is closed when no
// other stop falls in the same gap of it in every route that supports it.
import type { Checkpoint } from '../checkpoint.ts';
import { groupByLabel, listCount, type Lists } from '../math/lists.ts';

export interface Pattern {
  stops: number[];
  /** How many routes hold these stops in this order, adjacent or not. */
  support: number;
}

export interface MiningLimits {
  leastSupport: number;
  leastStops?: number;
  /** Only this many of the best are wanted, so the least support rises as they are found. */
  top?: number;
}

const NONE = -1;
const NODES_PER_CHECKPOINT = 4096;

/** By support, then by length; the stops' numbers break ties. */
export function byRank(a: Pattern, b: Pattern): number {
  const ahead = b.support - a.support || b.stops.length - a.stops.length;
  if (ahead) return ahead;
  let at = 0;
  while (at < a.stops.length - 1 && a.stops[at] === b.stops[at]) at++;
  return a.stops[at] - b.stops[at];
}

/** The closed patterns of routes whose stops are numbered below `stopCount`. With `top`, they are ranked. */
export function closedPatterns(
  routes: Lists,
  stopCount: number,
  limits: MiningLimits,
  checkpoint?: Checkpoint,
): Pattern[] {
  return new Miner(routes, stopCount, limits, checkpoint).mine();
}

// A projected database is a run of places in `text`: where the suffix of each supporting route begins.
class Miner {
  /** All routes, each between two NONEs, without the stops that are too rare to matter. */
  readonly #text: Int32Array;
  readonly #firsts: Int32Array;
  /** For each place in the text, how many stops its route has from there on. */
  readonly #left: Int32Array;
  /** Each depth has a buffer with room for every stop's projected database, so one pass makes them all. */
  readonly #buffers: Int32Array[] = [];
  /** Where each stop's room in a buffer begins, and where it is filled to. */
  readonly #rooms: Int32Array;
  readonly #filled: Int32Array;
  readonly #seen: Int32Array;
  readonly #prefix: number[] = [];
  readonly #leastStops: number;
  readonly #top: number;
  readonly #checkpoint?: Checkpoint;
  #bar: number;
  #found: Pattern[] = [];
  #nodes = 0;

  constructor(routes: Lists, stopCount: number, limits: MiningLimits, checkpoint?: Checkpoint) {
    const { leastSupport, leastStops = 1, top = Infinity } = limits;
    const { start, items } = routes;
    const rooms = groupByLabel(items, stopCount).start;
    const firsts = new Int32Array(listCount(routes));
    const text = new Int32Array(items.length + firsts.length + 1).fill(NONE);
    for (let route = 0, end = 1; route < firsts.length; route++, end++) {
      firsts[route] = end;
      for (let at = start[route]; at < start[route + 1]; at++) {
        if (rooms[items[at] + 1] - rooms[items[at]] >= leastSupport) text[end++] = items[at];
      }
    }
    const left = new Int32Array(text.length);
    for (let at = text.length - 2; at >= 0; at--) if (text[at] !== NONE) left[at] = left[at + 1] + 1;
    [this.#text, this.#firsts, this.#left] = [text, firsts, left];
    [this.#rooms, this.#filled, this.#seen] = [rooms, rooms.slice(), new Int32Array(stopCount)];
    [this.#bar, this.#leastStops, this.#top, this.#checkpoint] = [leastSupport, leastStops, top, checkpoint];
  }

  mine(): Pattern[] {
    this.#grow(this.#firsts, 0, this.#firsts.length);
    return this.#top < Infinity ? this.#best() : this.#found;
  }

  #best(): Pattern[] {
    return this.#found.sort(byRank).slice(0, this.#top);
  }

  #grow(places: Int32Array, from: number, to: number): void {
    if (++this.#nodes % NODES_PER_CHECKPOINT === 0) this.#checkpoint?.(0);
    const [prefix, rooms, filled] = [this.#prefix, this.#rooms, this.#filled];
    const buffer = (this.#buffers[prefix.length] ??= new Int32Array(this.#text.length));
    const seenCount = this.#project(places, from, to, buffer);
    const children: { stop: number; support: number }[] = [];
    let isClosed = prefix.length >= this.#leastStops;
    for (let i = 0; i < seenCount; i++) {
      const stop = this.#seen[i];
      const support = filled[stop] - rooms[stop];
      if (support === to - from) isClosed = false;
      if (support >= this.#bar) children.push({ stop, support });
      filled[stop] = rooms[stop];
    }
    if (isClosed) this.#record(to - from);
    // The likeliest first, so that the bar rises early.
    if (this.#top < Infinity) children.sort((a, b) => b.support - a.support);
    for (const { stop, support } of children) {
      if (support < this.#bar) continue;
      prefix.push(stop);
      if (!this.#hasCommonFiller(buffer, rooms[stop], rooms[stop] + support))
        this.#grow(buffer, rooms[stop], rooms[stop] + support);
      prefix.pop();
    }
  }

  /** Fills the buffer, lists the stops that it met in `seen`, and gives their number. */
  #project(places: Int32Array, from: number, to: number, buffer: Int32Array): number {
    const [text, left, rooms, filled, seen] = [this.#text, this.#left, this.#rooms, this.#filled, this.#seen];
    // A stop is of no use where too few follow it to reach the least length.
    const spare = Math.max(0, this.#leastStops - this.#prefix.length - 1);
    let seenCount = 0;
    for (let route = from; route < to; route++) {
      for (let at = places[route], end = at + left[at] - spare; at < end; at++) {
        const stop = text[at];
        if (filled[stop] === rooms[stop]) seen[seenCount++] = stop;
        buffer[filled[stop]++] = at + 1;
      }
    }
    return seenCount;
  }

  /** Whether some stop lies in one gap of the prefix in all its routes. Then no extension of it is closed. */
  #hasCommonFiller(places: Int32Array, from: number, to: number): boolean {
    const [text, prefix] = [this.#text, this.#prefix];
    for (let at = places[from] - 2, gap = prefix.length - 1; text[at] !== NONE; at--) {
      const before = gap > 0 ? prefix[gap - 1] : NONE;
      if (text[at] === before) {
        gap--;
        continue;
      }
      let route = from + 1;
      while (route < to && liesBetween(text, places[route], before, text[at], prefix[gap])) route++;
      if (route === to) return true;
    }
    return false;
  }

  #record(support: number): void {
    const top = this.#top;
    const count = this.#found.push({ stops: this.#prefix.slice(), support });
    if (count < top || count % top !== 0) return;
    this.#found = this.#best();
    this.#bar = this.#found[top - 1].support;
  }
}

/** Looks back from `end`, in a route that has `before` and then `after`. */
function liesBetween(text: Int32Array, end: number, before: number, stop: number, after: number): boolean {
  let at = end - 1;
  while (text[at] !== after) at--;
  while (text[at] !== stop && text[at] !== before) at--;
  return text[at] === stop;
}
