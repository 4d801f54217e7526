// Records a result with all that it takes to compute it again.
import type { RunSummary } from '../../../../shared/api/runs.ts';
import { UserError } from '../../../../shared/errors.ts';
import { experiments, isExperiment, type ExperimentName } from '../../../../shared/experiments.ts';
import type { Provenance, Traced } from '../../../../shared/provenance.ts';
import { IMPORTED, usesRecommenders } from '../../../../shared/recommending.ts';
import { addRun } from '../../../workspace/runs.ts';
import type { Workspace } from '../../../workspace/workspace.ts';

/** A workspace or recipe may come from anyone, so it must not get to call what writes files or deletes data. */
export function experimentNamed(call: string): ExperimentName {
  if (!isExperiment(call)) throw new UserError(`"${call}" is not an experiment.`);
  return call;
}

/** Names the methods and imported runs that it used, so that those added later stay out of it. */
export function withMethodsNamed({ call, input, versions }: Provenance): Provenance['input'] {
  if (!usesRecommenders(call, input)) return input;
  const { own = [], imported = [] } = Object.groupBy(Object.keys(versions), (name) =>
    name.startsWith(IMPORTED) ? 'imported' : 'own',
  );
  return {
    ...input,
    // A shard that could score no point has used none.
    methods: input.methods ?? (own.length > 0 ? own : undefined),
    ...(call === 'statistics.compare' && {
      imported: Object.fromEntries(imported.map((name) => [name.slice(IMPORTED.length), versions[name]])),
    }),
  };
}

export function recordRun(
  workspace: Workspace,
  { provenance, ...result }: Traced<object>,
  name?: string,
): RunSummary {
  const experiment = experiments[experimentNamed(provenance.call)];
  const input = withMethodsNamed(provenance);
  return addRun(workspace, {
    ...provenance,
    input,
    name: name ?? experiment.name,
    time: new Date().toISOString(),
    seed: input.params?.seed ?? null,
    command: experiment.words(input as never),
    result,
    shown: experiment.shown(result as never, input as never),
  });
}
