import type { z } from 'zod';
import type { Call } from '../../shared/api/call.ts';
import type { Caller } from '../../shared/api/index.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Engine } from './engine.ts';
import type { Work } from './pool.ts';
import type { Stage } from './stage.ts';

/** What a stage has while it computes. */
export interface Context {
  workspace: Workspace;
  signal: AbortSignal;
  /** A stage's result, from the cache or computed now. */
  get<Result>(stage: Stage<Result>): Promise<Result>;
  /** Runs a kernel on a worker thread. */
  work: Work;
}

/** What a handler has while it answers one call. */
export interface Job<Output = unknown> extends Context {
  engine: Engine;
  /** Another call of the API, cancelled with this one. */
  call: Caller;
  progress(label: string, fraction?: number): void;
  /** Sends an early version of the result. It is built only if someone is listening. */
  partial(build: () => Output): void;
}

export type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (
    input: z.output<Calls[Name]['input']>,
    job: Job<Required<Calls[Name]>['output']>,
  ) => Required<Calls[Name]>['output'] | Promise<Required<Calls[Name]>['output']>;
};
