// Finds a stage's result in memory, then in the workspace, and else computes it once for all who wait.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { countPhotos } from '../../workspace/cities.ts';
import {
  readStageResult,
  timesCleared,
  trimStageResults,
  writeStageResult,
} from '../../workspace/stage-results.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Pool } from './pool.ts';
import type { Context, Stage } from './stage.ts';

/** Results in memory may take this much, or more in a corpus whose columns alone would not fit. */
const MEMORY_BYTES = 320 * 2 ** 20;
const BYTES_A_PHOTO = 220;
/** A dragged control cancels its request and at once sends another, which often needs the same work. */
const GRACE_MS = 150;
/** The longest that quick stages run back to back before new messages, such as a cancel, are read. */
const TURN_MS = 20;
const SLOW_MS = 300;

/** Someone who waits for results: a job, or a stage that needs its inputs. */
export class Waiter {
  readonly awaited = new Set<Computation>();
  readonly signal: AbortSignal;

  constructor(signal: AbortSignal) {
    this.signal = signal;
    signal.addEventListener('abort', () => this.awaited.forEach((computation) => computation.leave(this)));
  }

  /** The labels of all that it waits for, those furthest upstream first. */
  activities(seen = new Set<Computation>()): string[] {
    return [...this.awaited].flatMap((computation) => {
      if (seen.has(computation)) return [];
      seen.add(computation);
      const upstream = computation.inputs.activities(seen);
      return computation.label ? [...upstream, computation.label] : upstream;
    });
  }
}

class Computation {
  readonly #controller = new AbortController();
  readonly waiters = new Set<Waiter>();
  readonly inputs = new Waiter(this.#controller.signal);
  result!: Promise<unknown>;
  label?: string;

  leave(waiter: Waiter): void {
    this.waiters.delete(waiter);
    if (this.waiters.size > 0) return;
    // A stage that was itself abandoned has waited out the grace period, so its inputs stop at once.
    if (waiter.signal.reason === ABANDONED) this.abandon();
    else setTimeout(() => this.waiters.size === 0 && this.abandon(), GRACE_MS).unref();
  }

  abandon(): void {
    this.#controller.abort(ABANDONED);
  }
}

const ABANDONED = new DOMException('Cancelled.', 'AbortError');

/** Roughly, in bytes. Long arrays are judged by their first item. */
function sizeOf(value: unknown, depth = 0): number {
  if (ArrayBuffer.isView(value)) return 128 + value.byteLength;
  if (typeof value === 'string') return 24 + value.length;
  if (typeof value !== 'object' || value === null || depth > 6) return 8;
  if (value instanceof Map || value instanceof Set) return 64 + 80 * value.size;
  if (Array.isArray(value) && value.length > 64) return value.length * sizeOf(value[0], depth + 1);
  let size = 64;
  for (const part of Object.values(value)) size += sizeOf(part, depth + 1);
  return size;
}

export class StageCache {
  readonly #memory = new LRUCache<string, { result: unknown }>({
    maxSize: Number.MAX_SAFE_INTEGER,
    sizeCalculation: ({ result }) => 256 + sizeOf(result),
  });
  readonly #running = new Map<string, Computation>();
  readonly #workspace: Workspace;
  readonly #pool: Pool;
  #allowance = MEMORY_BYTES;
  #turnStarted = 0;
  #turn?: Promise<void>;
  #stored = false;

  constructor(workspace: Workspace, pool: Pool) {
    this.#workspace = workspace;
    this.#pool = pool;
  }

  /** Whether getting it would need no computing. */
  has(stage: Stage<unknown>): boolean {
    return this.#memory.has(stage.key) || this.#restore(stage) !== undefined;
  }

  async get<Result>(stage: Stage<Result>, waiter: Waiter): Promise<Result> {
    waiter.signal.throwIfAborted();
    if (stage.transient) return stage.compute(this.contextFor(waiter));
    const known = this.#memory.get(stage.key) ?? this.#restore(stage);
    if (known) return known.result as Result;
    const running = this.#running.get(stage.key);
    const computation = running && !running.inputs.signal.aborted ? running : this.#start(stage);
    computation.waiters.add(waiter);
    waiter.awaited.add(computation);
    try {
      return (await computation.result) as Result;
    } finally {
      waiter.awaited.delete(computation);
    }
  }

  contextFor(waiter: Waiter): Context {
    const { signal } = waiter;
    return {
      workspace: this.#workspace,
      signal,
      get: (stage) => this.get(stage, waiter),
      ...this.#pool.workFor(signal),
    };
  }

  close(): void {
    this.#running.forEach((computation) => computation.abandon());
    if (this.#stored && this.#workspace.open) trimStageResults(this.#workspace);
  }

  #remember({ key }: Stage<unknown>, result: unknown): void {
    const memory = this.#memory.set(key, { result });
    if (memory.calculatedSize <= this.#allowance) return;
    this.#allowance = Math.max(MEMORY_BYTES, BYTES_A_PHOTO * countPhotos(this.#workspace));
    while (memory.calculatedSize > this.#allowance && memory.size > 1) memory.pop();
  }

  #restore(stage: Stage<unknown>): { result: unknown } | undefined {
    if (!stage.persist || this.#running.has(stage.key)) return undefined;
    const result = readStageResult(this.#workspace, stage.key);
    if (result === undefined) return undefined;
    this.#remember(stage, result);
    return { result };
  }

  #start(stage: Stage<unknown>): Computation {
    const computation = new Computation();
    computation.label = stage.label;
    this.#running.set(stage.key, computation);
    computation.result = this.#compute(stage, computation.inputs).finally(() => {
      if (this.#running.get(stage.key) === computation) this.#running.delete(stage.key);
    });
    return computation;
  }

  async #compute(stage: Stage<unknown>, inputs: Waiter): Promise<unknown> {
    const cleared = stage.persist && timesCleared(this.#workspace);
    if (performance.now() - this.#turnStarted > TURN_MS) {
      await (this.#turn ??= nextTurn().then(() => {
        this.#turn = undefined;
        this.#turnStarted = performance.now();
      }));
    }
    const began = performance.now();
    const result = await stage.compute(this.contextFor(inputs));
    if (!this.#workspace.open) return result;
    this.#remember(stage, result);
    const isWorthKeeping = stage.persist === 'ifSlow' ? performance.now() - began > SLOW_MS : stage.persist;
    if (isWorthKeeping && cleared === timesCleared(this.#workspace)) {
      writeStageResult(this.#workspace, stage.key, result);
      this.#stored = true;
    }
    return result;
  }
}
