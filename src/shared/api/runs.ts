import { z } from 'zod';
import type { Figure, Table } from '../figure.ts';
import { provenanceOf, type Provenance, type Traced } from '../provenance.ts';
import type { Benchmark } from './benchmark.ts';
import { encodingSchema, change, query } from './call.ts';
import type { Sweep } from './experiments.ts';

export interface RunSummary extends Provenance {
  id: number;
  name: string;
  /** In ISO 8601. */
  time: string;
  seed: number | null;
  /** The words after `cicerone` that repeat it, less the workspace and parameters. */
  command: string[];
}

export interface Run extends RunSummary {
  result: unknown;
  shown: (Figure | Table)[];
}

export interface Rerun {
  same: boolean;
  synthetic: boolean;
  /** In words, with the likely cause if the numbers differ. */
  verdict: string;
  differences: Table;
}

const TWO_TO_EIGHT = 'must name from 2 to 8 runs';
const id = z.number().int();
const name = z.string().trim().min(1, 'must not be empty').max(200);

export const runsCalls = {
  /** The finished result of an experiment, as the engine gave it. */
  'runs.save': change(
    z.object({ result: z.custom<Traced<object>>(provenanceOf), name: name.optional() }),
  ).returns<RunSummary>(),
  'runs.list': query(z.object({})).returns<RunSummary[]>(),
  'runs.get': query(z.object({ id })).returns<Run>(),
  'runs.rename': change(z.object({ id, name })).returns<null>(),
  'runs.delete': change(z.object({ ids: z.array(id).min(1) })).returns<null>(),
  'runs.compare': query(z.object({ ids: z.array(id).min(2, TWO_TO_EIGHT).max(8, TWO_TO_EIGHT) })).returns<
    Table[]
  >(),
  'runs.rerun': query(z.object({ id })).returns<Rerun>(),
  'runs.rerunRecipe': query(z.object({ file: z.string().min(1), encoding: encodingSchema })).returns<Rerun>(),
  /** Each file is a workspace, or what a shard printed with --json. With none, this workspace's own shards. */
  'runs.merge': change(z.object({ files: z.array(z.string().min(1)), encoding: encodingSchema })).returns<{
    run: RunSummary;
    result: Sweep | Benchmark;
  }>(),
};
