// Computes a run again from nothing, and says whether the numbers are the same, and if not, why.
import type { Rerun } from '../../../../shared/api/runs.ts';
import { mention, UserError, worded } from '../../../../shared/errors.ts';
import { withProvenance, type Provenance, type Traced } from '../../../../shared/provenance.ts';
import { IMPORTED } from '../../../../shared/recommending.ts';
import { formatCount } from '../../../../shared/wording.ts';
import { importedRunNames } from '../../../workspace/imported-runs.ts';
import type { Job } from '../../core/job.ts';
import { methodVersions } from '../provenance/versions.ts';
import { agree, numbersIn, type Numbers } from './numbers.ts';
import { experimentNamed } from './record.ts';
import { UNKNOWN_VERSION } from './stored.ts';

const MOST_DIFFERENCES = 200;

/** What is known of the first time. */
export type Recorded = Pick<
  Provenance,
  'call' | 'input' | 'corpusHash' | 'casesHash' | 'appVersion' | 'versions'
>;

type Fresh = Traced<{ styles?: Record<string, { label: string }>; leftOut?: Record<string, unknown> }>;

/** Nothing is ever added on a run's behalf: a user's method is a command. */
async function requireMethods({ workspace }: Job, { versions }: Recorded): Promise<void> {
  const present = [
    ...Object.keys(await methodVersions()),
    ...importedRunNames(workspace).map((name) => IMPORTED + name),
  ];
  const missing = Object.keys(versions).find((name) => !present.includes(name));
  if (missing === undefined) return;
  const named = mention('method', missing, `"${missing.replace(IMPORTED, '')}"`);
  throw new UserError(
    missing.startsWith(IMPORTED)
      ? worded`The run used the imported run ${named}, which this workspace lacks. Import its TREC file first.`
      : worded`The run used the method ${named}, which is not installed here. If you trust its author, add it with "cicerone methods add FILE".`,
  );
}

/** A cached result would agree with itself whatever had changed, so this engine sees no stored stage. */
async function computeAfresh(job: Job, { call, input }: Recorded): Promise<Fresh> {
  const engine = job.engine.another();
  try {
    engine.open(job.workspace.name);
    engine.workspace.exec('CREATE TEMP TABLE stage_results AS SELECT * FROM main.stage_results LIMIT 0');
    return await engine.call(experimentNamed(call), input as never, {
      signal: job.signal,
      onProgress: ({ label, fraction }) => job.progress(label, fraction),
    });
  } finally {
    await engine.close();
  }
}

function versionChanges(recorded: Recorded, fresh: Fresh, differing: string[]): string[] {
  const { provenance, styles = {}, leftOut = {} } = fresh;
  const changed = Object.entries(recorded.versions)
    .map(([name, was]) => {
      const label = styles[name]?.label ?? name;
      const own = differing.filter((path) =>
        path.split(/\.| and /).some((part) => part === name || part === label),
      );
      return {
        name,
        label,
        own,
        was,
        now: name in leftOut && own.length > 0 ? undefined : provenance.versions[name],
      };
    })
    .filter(({ was, now, own }) => was !== now && (was !== UNKNOWN_VERSION || own.length > 0));
  const theirs = new Set(changed.flatMap(({ own }) => own));
  return [
    ...changed.map(({ name, label, was, now }) => {
      if (now === undefined) return `${label} is left out this time. ${leftOut[name] ?? ''}`.trim();
      if (!name.startsWith(IMPORTED)) return `The version of ${label} has changed, from ${was} to ${now}.`;
      return `${label} ${was === UNKNOWN_VERSION ? 'may have' : 'has'} other lists than in the run.`;
    }),
    ...(theirs.size > 0 && theirs.size === differing.length
      ? ['All other methods’ values are the same.']
      : []),
  ];
}

export async function rerun(
  job: Job,
  recorded: Recorded,
  expected: Numbers,
  corpusChange = 'The corpus has changed since the run.',
): Promise<Rerun> {
  experimentNamed(recorded.call);
  await requireMethods(job, recorded);
  const fresh = await computeAfresh(job, recorded);
  const { provenance } = fresh;
  const numbers = numbersIn(fresh);
  const differing = [...expected.keys()].filter((path) => !agree(expected.get(path)!, numbers.get(path)));
  const count = formatCount(expected.size);
  const findings = [
    differing.length === 0
      ? `Computed again without the cache, all ${count} values are the same.`
      : `Computed again without the cache, ${formatCount(differing.length)} of ${count} values differ.`,
    ...versionChanges(recorded, fresh, differing),
    provenance.corpusHash !== recorded.corpusHash && corpusChange,
    provenance.casesHash !== recorded.casesHash && 'The file of test cases has changed.',
    recorded.appVersion !== provenance.appVersion &&
      `The run was made by Cicerone ${recorded.appVersion}; this is ${provenance.appVersion}.`,
  ];
  const differences = {
    title: 'Values that differ',
    columns: ['Value', 'Recorded', 'Now'],
    rows: differing
      .slice(0, MOST_DIFFERENCES)
      .map((path) => [path, expected.get(path)!, numbers.get(path) ?? null]),
    notes: differing.length > MOST_DIFFERENCES ? [`The first ${MOST_DIFFERENCES}.`] : [],
  };
  return {
    same: differing.length === 0,
    synthetic: provenance.synthetic,
    verdict: findings.filter(Boolean).join(' '),
    differences: withProvenance(differences, provenance),
  };
}
