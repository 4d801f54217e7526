// The calls that have been running long enough to show in the status bar.
import { create } from 'zustand';
import type { Caller, Progress } from '../../shared/api/index.ts';
import { call } from './client.ts';

export interface RunningJob extends Progress {
  cancel(): void;
}

export class Cancelled extends Error {
  override message = 'Cancelled.';
}

export const useJobs = create<ReadonlyMap<number, RunningJob>>(() => new Map());
let lastJob = 0;

/** Like `call`, but once it reports progress the status bar shows it, with Cancel. */
export const trackedCall: Caller = async (name, input, options = {}) => {
  const id = ++lastJob;
  const controller = new AbortController();
  options.signal?.addEventListener('abort', () => controller.abort(options.signal?.reason));
  const cancel = (): void => controller.abort(new Cancelled());
  try {
    return await call(name, input, {
      ...options,
      signal: controller.signal,
      onProgress(progress) {
        useJobs.setState((jobs) => new Map(jobs).set(id, { ...progress, cancel }), true);
        options.onProgress?.(progress);
      },
    });
  } finally {
    if (useJobs.getState().has(id))
      useJobs.setState((jobs) => new Map([...jobs].filter(([job]) => job !== id)), true);
  }
};
