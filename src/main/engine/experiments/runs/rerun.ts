// Computes a run again from nothing, and says whether the numbers are the same.
import type { CallName } from '../../../../shared/api/index.ts';
import type { Rerun, Run } from '../../../../shared/api/runs.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Cell } from '../../../../shared/figure.ts';
import type { Job } from '../../core/job.ts';
import { APP_VERSION } from '../../core/locations.ts';
import { corpusHash } from './record.ts';

/** A workspace may come from anyone, so its runs must not get to call what writes files or deletes data. */
const EXPERIMENT = /\.(evaluate|sweep|sparsity|protocol|compare|recommend|study)$/;
const TIMING = /seconds$/i;
const MOST_DIFFERENCES = 200;

/** Every number and word in a result, by its path. */
function leaves(value: unknown, path = '', found = new Map<string, Cell>()): Map<string, Cell> {
  if (typeof value === 'object' && value !== null) {
    for (const [key, part] of Object.entries(value))
      if (!TIMING.test(key)) leaves(part, path ? `${path}.${key}` : key, found);
    return found;
  }
  return found.set(path, typeof value === 'boolean' ? String(value) : (value as Cell));
}

/** A cached result would agree with itself whatever had changed, so this engine sees no stored stage. */
async function computeAfresh(job: Job, { call, input }: Run): Promise<unknown> {
  const engine = job.engine.another();
  try {
    engine.open(job.workspace.name);
    engine.workspace.exec('CREATE TEMP TABLE stage_results AS SELECT * FROM main.stage_results LIMIT 0');
    return await engine.call(call as CallName, input as never, {
      signal: job.signal,
      onProgress: ({ label, fraction }) => job.progress(label, fraction),
    });
  } finally {
    await engine.close();
  }
}

export async function rerun(job: Job, run: Run): Promise<Rerun> {
  if (!EXPERIMENT.test(run.call))
    throw new UserError(`Run ${run.id} asks for "${run.call}", which is not an experiment.`);
  const stored = leaves(run.result);
  const fresh = leaves(JSON.parse(JSON.stringify(await computeAfresh(job, run))));
  const paths = [...new Set([...stored.keys(), ...fresh.keys()])];
  const differing = paths.filter((path) => stored.get(path) !== fresh.get(path));
  const count = paths.length.toLocaleString('en');
  const findings = [
    differing.length === 0
      ? `Computed again without the cache, all ${count} values are the same.`
      : `Computed again without the cache, ${differing.length.toLocaleString('en')} of ${count} values differ.`,
    corpusHash(job.workspace, run.files) !== run.corpusHash && 'The corpus has changed since the run.',
    run.appVersion !== APP_VERSION &&
      `The run was made by Cicerone ${run.appVersion}; this is ${APP_VERSION}.`,
  ];
  return {
    same: differing.length === 0,
    synthetic: run.synthetic,
    verdict: findings.filter(Boolean).join(' '),
    differences: {
      title: 'Values that differ',
      columns: ['Value', 'Recorded', 'Now'],
      rows: differing
        .slice(0, MOST_DIFFERENCES)
        .map((path) => [path, stored.get(path) ?? null, fresh.get(path) ?? null]),
      notes: differing.length > MOST_DIFFERENCES ? [`The first ${MOST_DIFFERENCES}.`] : [],
    },
  };
}
