// Joins the shards of a sweep or a benchmark into the result that one machine would have given.
import { z } from 'zod';
import type { Benchmark } from '../../../../shared/api/benchmark.ts';
import type { Sweep } from '../../../../shared/api/experiments.ts';
import type { RunSummary } from '../../../../shared/api/runs.ts';
import { UserError } from '../../../../shared/errors.ts';
import { experiments, type ExperimentName } from '../../../../shared/experiments.ts';
import { withPoints } from '../../../../shared/sweep.ts';
import { extensionOf, textSource } from '../../../import/table/source.ts';
import { wholeText } from '../../../import/table/text.ts';
import { openWorkspace, type Workspace } from '../../../workspace/workspace.ts';
import type { Context } from '../../core/stage.ts';
import { conclude } from '../benchmark/conclude.ts';
import { settingsOf } from './compare.ts';
import { recordRun } from './record.ts';
import { provenanceOfRun, storedRun, storedRuns, upgraded } from './stored.ts';

interface Shard {
  run: RunSummary;
  result: Sweep | Benchmark;
}

const partSchema = z.object({ index: z.int(), count: z.int() });
const printedSchema = z.object({
  run: z.object({ time: z.string(), command: z.array(z.string()), input: z.object({ shard: partSchema }) }),
  points: z.array(z.object({ index: z.int() })),
});

const partOf = ({ run }: Shard): z.infer<typeof partSchema> => partSchema.parse(run.input.shard);

const nameOf = ({ run }: Shard): string => experiments[run.call as ExperimentName].name;

const recordedShards = (workspace: Workspace): Shard[] =>
  storedRuns(workspace).flatMap((run) =>
    run.input.shard ? [{ run, result: storedRun(workspace, run.id).result as Shard['result'] }] : [],
  );

/** What `--shard I/N --json` printed, for one shard or for several in a row. */
async function printedShards(file: string, encoding?: string): Promise<Shard[]> {
  const outputs = (await wholeText(textSource(file, encoding))).trim().split(/\n(?=\{)/);
  try {
    return outputs.map((output) => {
      const { run, synthetic: _synthetic, provenance: _provenance, ...result } = JSON.parse(output);
      printedSchema.parse({ run, ...result });
      return { run: upgraded(run, result), result };
    });
  } catch {
    throw new UserError(
      `${file} is not the whole output of a sweep or benchmark with "--shard I/N --json". Did that shard finish?`,
    );
  }
}

async function shardsIn(file: string, encoding?: string): Promise<Shard[]> {
  if (extensionOf(file) !== 'cicerone') return printedShards(file, encoding);
  const workspace = openWorkspace(file);
  try {
    return recordedShards(workspace);
  } finally {
    workspace.close();
  }
}

/** The first setting, other than the shard's number, in which two shards differ. */
function difference(one: Shard, other: Shard): string | undefined {
  const [a, b] = [one, other].map((shard) => settingsOf(shard.run).set('shard', partOf(shard).count));
  // Test cases go by their hash, not their path. A shard that could score no point has used no method.
  const bothScored = [one, other].every(({ run }) => Object.keys(run.versions).length > 0);
  const counts = (name: string): boolean =>
    name !== 'cases' && (bothScored || !/^(methods$|version of )/.test(name));
  return [...a.keys(), ...b.keys()].find((name) => counts(name) && a.get(name) !== b.get(name));
}

/** The shards of the newest experiment in these files or, with none, in the workspace. Every file must have a part in it. */
async function gather(workspace: Workspace, files: string[], encoding?: string): Promise<Shard[]> {
  const sources =
    files.length > 0
      ? await Promise.all(files.map((file) => shardsIn(file, encoding)))
      : [recordedShards(workspace)];
  const [newest] = sources.flat().sort((a, b) => b.run.time.localeCompare(a.run.time));
  return sources.flatMap((shards, at) => {
    const file = files[at] ?? workspace.name;
    if (shards.length === 0) throw new UserError(`${file} holds no finished shard of a sweep or benchmark.`);
    const fitting = shards.filter((shard) => !difference(shard, newest));
    if (fitting.length === 0)
      throw new UserError(
        `${file} belongs to another ${nameOf(newest).toLowerCase()}: its "${difference(shards[0], newest)}" differs.`,
      );
    return fitting;
  });
}

function joinSweep(first: Sweep, shards: Sweep[]): Sweep {
  const sweep = withPoints(
    first,
    shards.flatMap(({ points }) => points),
  );
  if (sweep.points.length !== sweep.total)
    throw new UserError(`The shards hold ${sweep.points.length} points, and the sweep has ${sweep.total}.`);
  if (sweep.points.every(({ problem }) => problem)) throw new UserError(sweep.points[0].problem!);
  return sweep;
}

export async function mergeShards(context: Context, files: string[], encoding?: string): Promise<Shard> {
  const { workspace } = context;
  const shards = new Map(
    (await gather(workspace, files, encoding)).map((shard) => [partOf(shard).index, shard]),
  );
  // As on one machine, the earliest point that could be scored describes a sweep.
  const ordered = [...shards.values()].sort((a, b) => partOf(a).index - partOf(b).index);
  const first = ordered.find(({ result }) => result.points.some(({ problem }) => !problem)) ?? ordered[0];
  const { count } = partOf(first);
  const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !shards.has(index));
  if (missing.length > 0)
    throw new UserError(
      `Of ${count} shards, these are missing: ${missing.join(', ')}. Run them, and merge again.`,
    );
  const { input, ...provenance } = provenanceOfRun(first.run);
  const parts = ordered.map(({ result }) => result);
  const joined =
    provenance.call === 'benchmark.run'
      ? await conclude(context, parts as Benchmark[], input.params!.seed)
      : joinSweep(first.result as Sweep, parts as Sweep[]);
  const result = {
    ...joined,
    provenance: {
      ...provenance,
      input: { ...input, shard: undefined },
      scope: joined.notes,
      unfinished: false,
    },
  };
  return { run: recordRun(workspace, result, `${nameOf(first)}, merged from ${count} shards`), result };
}
