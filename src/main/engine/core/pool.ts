// The worker threads. Cancelling is cooperative: ending a thread inside native code would abort the process.
import { availableParallelism } from 'node:os';
import type { MessagePort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { UserError } from '../../../shared/errors.ts';
import type { Control } from './control.ts';
import { engineEntry } from './locations.ts';
import type { Outcome, Task, TaskUpdate } from './run-kernel.ts';

/** Each area's module of kernels. `worker.ts`, which knows the features, fills it in. */
export interface Areas {}

type InputOf<Kernel> = Kernel extends (input: infer Input, ...rest: never[]) => unknown ? Input : never;
type ResultOf<Kernel> = Kernel extends (...all: never[]) => infer Result ? Awaited<Result> : never;
type ReportOf<Kernel> = Kernel extends (input: never, control: Control<infer Report>) => unknown
  ? Report
  : never;

interface Listeners<Report> {
  onProgress?: (fraction: number) => void;
  onReport?: (report: Report) => void;
  /** Ports in the input, which move to the kernel's thread. */
  transfer?: MessagePort[];
  /** Runs it on a thread beyond the pool's, so that a kernel and its feeder do not take two and keep other work waiting. */
  isFeeder?: boolean;
}

export type Work = <Area extends keyof Areas, Name extends keyof Areas[Area] & string>(
  area: Area,
  kernel: Name,
  input: InputOf<Areas[Area][Name]>,
  listeners?: Listeners<ReportOf<Areas[Area][Name]>>,
) => Promise<ResultOf<Areas[Area][Name]>>;

/** Runs a kernel on each input, in a few tasks, since a task costs more than a small input. `share` is of the threads. */
export type WorkOnEach = <Area extends keyof Areas, Name extends keyof Areas[Area] & string>(
  area: Area,
  kernel: Name,
  inputs: InputOf<Areas[Area][Name]>[],
  share?: number,
) => Promise<ResultOf<Areas[Area][Name]>[]>;

/** More tasks than threads, so that a thread with light ones takes another. */
const TASKS_A_THREAD = 2;

export class Pool {
  readonly threads: number;
  readonly #listeners = new Map<number, Listeners<never>>();
  readonly #running = new Set<Promise<unknown>>();
  #piscina?: Piscina<Task, Outcome>;
  #feeder?: Piscina<Task, Outcome>;
  #lastId = 0;

  constructor(threads = Math.min(availableParallelism(), 8)) {
    // Each thread takes tens of megabytes before it does anything.
    const most = Math.max(2 * availableParallelism(), 8);
    if (threads > most) throw new UserError(`This machine can use up to ${most} threads, not ${threads}.`);
    this.threads = threads;
  }

  workFor(signal: AbortSignal): { work: Work; workOnEach: WorkOnEach } {
    return {
      work: async (area, kernel, input, listeners) =>
        (await this.#run(signal, area, kernel, [input], listeners))[0] as never,
      workOnEach: async (area, kernel, inputs, share = 1) => {
        const count = Math.min(inputs.length, Math.ceil(share * TASKS_A_THREAD) * this.threads);
        const results = await Promise.all(
          Array.from({ length: count }, (_, task) =>
            this.#run(
              signal,
              area,
              kernel,
              inputs.filter((_input, at) => at % count === task),
            ),
          ),
        );
        return inputs.map((_, at) => results[at % count][Math.floor(at / count)] as never);
      },
    };
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#running);
    await Promise.all([this.#piscina?.destroy(), this.#feeder?.destroy()]);
  }

  async #run(
    signal: AbortSignal,
    area: string,
    kernel: string,
    inputs: unknown[],
    listeners: Listeners<never> = {},
  ): Promise<unknown[]> {
    signal.throwIfAborted();
    const id = ++this.#lastId;
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const cancel = (): number => Atomics.store(cancelled, 0, 1);
    signal.addEventListener('abort', cancel);
    this.#listeners.set(id, listeners);
    const piscina = listeners.isFeeder
      ? (this.#feeder ??= this.#start(1))
      : (this.#piscina ??= this.#start(this.threads));
    const running = piscina.run(
      { id, area, kernel, inputs, cancelled },
      { transferList: listeners.transfer },
    );
    this.#running.add(running);
    try {
      const outcome = await running;
      if ('results' in outcome) return outcome.results;
      signal.throwIfAborted();
      throw new UserError(outcome.userError);
    } finally {
      signal.removeEventListener('abort', cancel);
      this.#listeners.delete(id);
      this.#running.delete(running);
    }
  }

  #start(threads: number): Piscina<Task, Outcome> {
    return new Piscina<Task, Outcome>({
      filename: engineEntry('worker'),
      minThreads: threads,
      maxThreads: threads,
      recordTiming: false,
      // By default each thread's nursery grows to 192 MB, and kernels gain nothing by it.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    }).on('message', (update: TaskUpdate) => {
      const listeners = this.#listeners.get(update.task);
      if ('report' in update) listeners?.onReport?.(update.report as never);
      else listeners?.onProgress?.(update.fraction);
    });
  }
}
