// The engine's whole API. A call is named area.call, and each area has a file here and one of handlers.
import type { z } from 'zod';
import type { Traced } from '../provenance.ts';
import { benchmarkCalls } from './benchmark.ts';
import type { Call } from './call.ts';
import { corpusCalls } from './corpus.ts';
import { datasetsCalls } from './datasets.ts';
import { demoCalls } from './demo.ts';
import { experimentsCalls } from './experiments.ts';
import { exportsCalls } from './exports.ts';
import { importsCalls } from './imports.ts';
import { labCalls } from './lab.ts';
import { matchingCalls } from './matching.ts';
import { methodsCalls } from './methods.ts';
import { photosCalls } from './photos.ts';
import { placesCalls } from './places.ts';
import { reproduceCalls } from './reproduce.ts';
import { routesCalls } from './routes.ts';
import { runsCalls } from './runs.ts';
import { selectionCalls } from './selection.ts';
import { statisticsCalls } from './statistics.ts';
import { topicsCalls } from './topics.ts';
import { trajectoriesCalls } from './trajectories.ts';
import { travellerCalls } from './traveller.ts';
import { traveloguesCalls } from './travelogues.ts';
import { tripCalls } from './trip.ts';
import { workspaceCalls } from './workspace.ts';

export const calls = {
  ...benchmarkCalls,
  ...corpusCalls,
  ...datasetsCalls,
  ...demoCalls,
  ...experimentsCalls,
  ...exportsCalls,
  ...importsCalls,
  ...labCalls,
  ...matchingCalls,
  ...methodsCalls,
  ...photosCalls,
  ...placesCalls,
  ...reproduceCalls,
  ...routesCalls,
  ...runsCalls,
  ...selectionCalls,
  ...statisticsCalls,
  ...topicsCalls,
  ...trajectoriesCalls,
  ...travellerCalls,
  ...traveloguesCalls,
  ...tripCalls,
  ...workspaceCalls,
} satisfies Record<string, Call>;

type Calls = typeof calls;
export type CallName = keyof Calls;
export type InputOf<Name extends CallName> = z.input<Calls[Name]['input']>;
type Answered<Name extends CallName> = Required<Calls[Name]>['output'];
/** A query that takes parameters gives its result with its provenance, unless that is a list. */
export type OutputOf<Name extends CallName> = Calls[Name] extends {
  writes: false;
  input: z.ZodType<{ params: unknown }>;
}
  ? Answered<Name> extends unknown[] | null | string
    ? Answered<Name>
    : Traced<Answered<Name>>
  : Answered<Name>;

export interface Progress {
  label: string;
  /** From 0 to 1, where it is known. */
  fraction?: number;
}

export interface CallOptions<Output> {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Gets early, incomplete versions of the result. */
  onPartial?: (partial: Output) => void;
}

/** How the window, the command line and handlers all call the engine. */
export type Caller = <Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  options?: CallOptions<OutputOf<Name>>,
) => Promise<OutputOf<Name>>;
