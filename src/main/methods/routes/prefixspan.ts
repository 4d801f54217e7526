// Closed sequential patterns by PrefixSpan (Pei et al., 2001), with BIDE's closure test and pruning (Wang and
// Han, 2004). A route names a stop once, so a pattern lies in a route in one way only. It is closed when no
// other stop falls in the same gap of it in every route that supports it.
import type { Checkpoint } from '../checkpoint.ts';
import { listCount, type Lists } from '../math/lists.ts';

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
  const differ = a.stops.findIndex((stop, at) => stop !== b.stops[at]);
  return a.stops[differ] - b.stops[differ];
}

/** The closed patterns of routes whose stops are numbered below `stopCount`, best first. */
export function closedPatterns(
  routes: Lists,
  stopCount: number,
  { leastSupport, leastStops = 1, top = Infinity }: MiningLimits,
  checkpoint?: Checkpoint,
): Pattern[] {
  const { text, firsts } = joinFrequent(routes, stopCount, leastSupport);
  const left = stopsLeft(text);
  // A projected database is a run of `stack`: for each supporting route, where its suffix begins in `text`.
  let stack = new Int32Array(2 * text.length + firsts.length);
  stack.set(firsts);
  const tally = new Int32Array(stopCount);
  const next = new Int32Array(stopCount).fill(NONE);
  const seen = new Int32Array(stopCount);
  const prefix: number[] = [];
  let found: Pattern[] = [];
  let bar = leastSupport;
  let nodes = 0;

  /** Whether some stop lies in one gap of the prefix in all its routes. Then no extension of it is closed. */
  function hasCommonFiller(from: number, to: number): boolean {
    let gap = prefix.length - 1;
    for (let at = stack[from] - 2; text[at] !== NONE; at--) {
      if (gap > 0 && text[at] === prefix[gap - 1]) gap--;
      else if (fillsEverywhere(text[at], gap, from + 1, to)) return true;
    }
    return false;
  }

  function fillsEverywhere(filler: number, gap: number, from: number, to: number): boolean {
    const before = gap > 0 ? prefix[gap - 1] : NONE;
    for (let route = from; route < to; route++) {
      let at = stack[route] - 1;
      while (text[at] !== prefix[gap]) at--;
      for (at--; text[at] !== filler; at--) if (text[at] === before) return false;
    }
    return true;
  }

  function record(support: number): void {
    found.push({ stops: prefix.slice(), support });
    if (found.length < top || found.length % top !== 0) return;
    found = found.sort(byRank).slice(0, top);
    bar = found[top - 1].support;
  }

  /** The prefix's routes are `stack[from]` up to `stack[to]`, and the stack is free from `free` on. */
  function grow(from: number, to: number, free: number): void {
    if (++nodes % NODES_PER_CHECKPOINT === 0) checkpoint?.(0);
    // A stop is of no use where too few follow it to reach the least length.
    const needed = Math.max(1, leastStops - prefix.length);
    let seenCount = 0;
    for (let route = from; route < to; route++) {
      for (let at = stack[route]; left[at] >= needed; at++) {
        if (tally[text[at]]++ === 0) seen[seenCount++] = text[at];
      }
    }
    const children: { stop: number; from: number; to: number }[] = [];
    let isClosed = prefix.length >= leastStops;
    for (let i = 0; i < seenCount; i++) {
      const stop = seen[i];
      if (tally[stop] === to - from) isClosed = false;
      if (tally[stop] >= bar) children.push({ stop, from: (next[stop] = free), to: (free += tally[stop]) });
      tally[stop] = 0;
    }
    if (isClosed) record(to - from);
    if (children.length === 0) return;

    if (free > stack.length) stack = new Int32Array(stack.buffer.transfer(8 * free));
    for (let route = from; route < to; route++) {
      for (let at = stack[route]; left[at] >= needed; at++) {
        if (next[text[at]] !== NONE) stack[next[text[at]]++] = at + 1;
      }
    }
    for (const child of children) next[child.stop] = NONE;
    // The likeliest first, so that the bar rises early.
    if (top < Infinity) children.sort((a, b) => b.to - b.from - (a.to - a.from));
    for (const child of children) {
      if (child.to - child.from < bar) continue;
      prefix.push(child.stop);
      if (!hasCommonFiller(child.from, child.to)) grow(child.from, child.to, free);
      prefix.pop();
    }
  }

  grow(0, firsts.length, firsts.length);
  return found.sort(byRank).slice(0, top);
}

/** All routes in one array, each between two NONEs, without the stops that are too rare to matter. */
function joinFrequent(
  routes: Lists,
  stopCount: number,
  least: number,
): { text: Int32Array; firsts: Int32Array } {
  const { start, items } = routes;
  const visits = new Int32Array(stopCount);
  for (let at = 0; at < items.length; at++) visits[items[at]]++;
  const firsts = new Int32Array(listCount(routes));
  const text = new Int32Array(items.length + firsts.length + 1).fill(NONE);
  for (let route = 0, end = 1; route < firsts.length; route++, end++) {
    firsts[route] = end;
    for (let at = start[route]; at < start[route + 1]; at++) {
      if (visits[items[at]] >= least) text[end++] = items[at];
    }
  }
  return { text, firsts };
}

/** For each place in the text, how many stops its route has from there on. */
function stopsLeft(text: Int32Array): Int32Array {
  const left = new Int32Array(text.length);
  for (let at = text.length - 2; at >= 0; at--) if (text[at] !== NONE) left[at] = left[at + 1] + 1;
  return left;
}
