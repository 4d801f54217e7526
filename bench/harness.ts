// What a benchmark case is made of. A case is a file in cases/ whose default export gives a Result.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dataPath } from '../test/support/data.ts';

export interface Result {
  /** Our speed over the fastest peer's. Cases without a peer leave it out. */
  ratio?: number;
  /** In seconds, by name. */
  timings: Record<string, number>;
  /** The version of each package that a peer used. */
  peers?: Record<string, string>;
  /** Sizes, settings and evidence that both sides did the same work. */
  [detail: string]: unknown;
}

/** A case throws this when the machine lacks what it needs. */
export class Skipped extends Error {}

/** A path among the public data sets. Skips the case where they are absent. */
export function data(...names: string[]): string {
  const path = dataPath(...names);
  if (!existsSync(path))
    throw new Skipped(`${path} is missing: set CICERONE_DATA to the folder of data sets.`);
  return path;
}

/** Milliseconds of this process's work. Unlike the time of day, it changes little when the machine is busy. */
export function cpuClock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The fastest of `repeats` runs, and the last run's value. */
export async function timed<Value>(
  work: () => Value | Promise<Value>,
  repeats = 1,
  clock = (): number => performance.now(),
): Promise<{ seconds: number; value: Value }> {
  let seconds = Infinity;
  for (let run = 1; ; run++) {
    const began = clock();
    const value = await work();
    seconds = Math.min(seconds, (clock() - began) / 1000);
    if (run >= repeats) return { seconds, value };
  }
}

/** The ratio and timings, from the seconds that we and each peer took for the same work. */
export const versus = (
  cicerone: number,
  peers: Record<string, number>,
): Required<Pick<Result, 'ratio' | 'timings'>> => ({
  ratio: Math.min(...Object.values(peers)) / cicerone,
  timings: { cicerone, ...peers },
});

/** Fails the case unless our figure and the peer's differ by at most `share` of the peer's. */
export function assertClose(what: string, ours: number, theirs: number, share = 0): void {
  assert.ok(
    Math.abs(ours - theirs) <= share * Math.abs(theirs),
    `The two sides did different work: ${what} is ${ours} for us, and ${theirs} for the peer.`,
  );
}
