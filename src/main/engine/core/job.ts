import type { z } from 'zod';
import type { Call } from '../../../shared/api/call.ts';
import type { Caller } from '../../../shared/api/index.ts';
import type { Provenance } from '../../../shared/provenance.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Pool } from './pool.ts';
import type { StageCache } from './stage-cache.ts';
import type { Context } from './stage.ts';
import type { Operation } from '../../../shared/user-state.ts';

/** The engine, as its handlers see it. */
export interface Host {
  readonly pool: Pool;
  readonly cache: StageCache;
  readonly workspace: Workspace;
  readonly notice?: string;
  readonly call: Caller;
  onOperation(operation: Operation): void;
  open(file: string, options?: { create?: boolean }): void;
  close(): Promise<void>;
  /** A second engine with as many threads, and nothing open or cached. */
  another(): Host;
}

/** What a handler has while it answers one call. */
export interface Job<Output = unknown> extends Context {
  engine: Host;
  /** In a query on the corpus that takes parameters: what it rests on, without this machine's folders. */
  provenance?: Provenance;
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
