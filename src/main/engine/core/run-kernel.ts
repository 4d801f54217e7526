// Runs one kernel on a worker thread.
import { parentPort, type MessagePort } from 'node:worker_threads';
import { UserError, type Wording } from '../../../shared/errors.ts';
import type { Control } from './control.ts';

export interface Task {
  id: number;
  area: string;
  kernel: string;
  input: unknown;
  /** Shared with the engine, which sets it to cancel. */
  cancelled: Int32Array;
}

export type Outcome = { result: unknown } | { userError: Wording };
export type TaskUpdate = { task: number; fraction: number } | { task: number; report: unknown };

const UPDATE_EVERY_MS = 100;

export async function runKernel(
  load: () => Promise<unknown>,
  { id, kernel, input, cancelled }: Task,
): Promise<Outcome> {
  const send = (update: TaskUpdate): void => (parentPort as MessagePort).postMessage(update);
  let updated = performance.now();
  const control: Control = {
    checkpoint(fraction) {
      if (Atomics.load(cancelled, 0)) throw new UserError('Cancelled.');
      if (performance.now() - updated < UPDATE_EVERY_MS) return;
      updated = performance.now();
      send({ task: id, fraction });
    },
    report: (report) => send({ task: id, report }),
  };
  try {
    control.checkpoint(0);
    const functions = (await load()) as Record<string, (input: unknown, control: Control) => unknown>;
    return { result: await functions[kernel](input, control) };
  } catch (error) {
    // An error's class is lost when it is posted to another thread.
    if (error instanceof UserError) return { userError: error.wording };
    throw error instanceof Error ? Object.assign(new Error(error.message), { stack: error.stack }) : error;
  }
}
