// Runs one kernel on a worker thread.
import { parentPort, type MessagePort } from 'node:worker_threads';
import { UserError, type Wording } from '../../../shared/errors.ts';
import type { Control } from './control.ts';

export interface Task {
  id: number;
  area: string;
  kernel: string;
  /** The kernel runs on each in turn. */
  inputs: unknown[];
  /** Shared with the engine, which sets it to cancel. */
  cancelled: Int32Array;
}

export type Outcome = { results: unknown[] } | { userError: Wording };
export type TaskUpdate = { task: number; fraction: number } | { task: number; report: unknown };

const UPDATE_EVERY_MS = 100;

export async function runKernel(
  load: () => Promise<unknown>,
  { id, kernel, inputs, cancelled }: Task,
): Promise<Outcome> {
  const send = (update: TaskUpdate): void => (parentPort as MessagePort).postMessage(update);
  let updated = performance.now();
  const results: unknown[] = [];
  const control: Control = {
    checkpoint(fraction) {
      if (Atomics.load(cancelled, 0)) throw new UserError('Cancelled.');
      if (performance.now() - updated < UPDATE_EVERY_MS) return;
      updated = performance.now();
      send({ task: id, fraction: (results.length + fraction) / inputs.length });
    },
    report: (report) => send({ task: id, report }),
  };
  try {
    const functions = (await load()) as Record<string, (input: unknown, control: Control) => unknown>;
    for (const input of inputs) {
      control.checkpoint(0);
      results.push(await functions[kernel](input, control));
    }
    return { results };
  } catch (error) {
    // An error's class is lost when it is posted to another thread.
    if (error instanceof UserError) return { userError: error.wording };
    throw error instanceof Error ? Object.assign(new Error(error.message), { stack: error.stack }) : error;
  }
}
