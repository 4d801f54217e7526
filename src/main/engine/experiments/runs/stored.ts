// Stored runs, as this version understands them.
import type { Run, RunSummary } from '../../../../shared/api/runs.ts';
import { parameterNames, parameters, type Params } from '../../../../shared/parameters/index.ts';
import { addNotes, withProvenance, type Provenance } from '../../../../shared/provenance.ts';
import { IMPORTED, isLeaky, usesRecommenders } from '../../../../shared/recommending.ts';
import { listRuns, readRun } from '../../../workspace/runs.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { withMethodsNamed } from './record.ts';

/** What a run of format 1 meant by naming no methods. */
const FIRST_METHODS = ['po', 'cf', 'lda', 'atcf', 'kindred', 'random'];

/** Format 1 recorded no hash of an imported run. */
export const UNKNOWN_VERSION = 'unknown';

/** A parameter that is newer than the run gets the value that was in force then. */
export const paramsAsMeant = (stored: Partial<Params>): Params =>
  ({
    ...Object.fromEntries(
      parameterNames.map((name) => [name, parameters[name].formerly ?? parameters[name].default]),
    ),
    ...stored,
  }) as Params;

/** Fills in what format 1 did not record. */
function fromFormat1<Stored extends RunSummary>(run: Stored, result: unknown): Stored {
  const { notes = [], styles } = (result ?? {}) as { notes?: string[]; styles?: object };
  const {
    call,
    input: { draft: _draft, ...input },
  } = run;
  const methods = styles ? Object.keys(styles) : ((input.methods as string[] | undefined) ?? FIRST_METHODS);
  const used = usesRecommenders(call, input) ? methods : [];
  const versions = Object.fromEntries(
    used.map((name) => [name, name.startsWith(IMPORTED) ? UNKNOWN_VERSION : 1]),
  );
  return {
    ...run,
    input: withMethodsNamed({ ...run, input, versions }),
    versions,
    scope: notes,
    leaky: isLeaky(call, input),
    unfinished: input.shard !== undefined,
  };
}

export function upgraded<Stored extends RunSummary>(stored: Stored, result?: unknown): Stored {
  const run = stored.versions ? stored : fromFormat1(stored, result);
  return { ...run, input: { ...run.input, params: run.input.params && paramsAsMeant(run.input.params) } };
}

export function provenanceOfRun(run: RunSummary & Partial<Run>): Provenance {
  const { id: _id, name: _name, time: _time, seed: _seed, command: _command, ...rest } = run;
  const { result: _result, shown: _shown, ...provenance } = rest;
  return provenance;
}

export const storedRuns = (workspace: Workspace): RunSummary[] =>
  listRuns(workspace).map((run) => upgraded(run));

/** Its figures and tables say what they rest on, whatever the workspace holds by now. */
export function storedRun(workspace: Workspace, id: number): Run {
  const stored = readRun(workspace, id);
  const run = upgraded(stored, stored.result);
  const shown = run.shown.map(({ standalone: _standalone, ...item }) =>
    withProvenance({ ...item, notes: addNotes(item.notes, run.dataNotes) }, provenanceOfRun(run)),
  );
  return { ...run, shown };
}
