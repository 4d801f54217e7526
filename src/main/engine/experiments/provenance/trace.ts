// Gives each result its provenance, as the engine answers.
import { basename, isAbsolute, resolve } from 'node:path';
import { UserError } from '../../../../shared/errors.ts';
import { isLeaky, usesRecommenders, type CallInput } from '../../../../shared/recommending.ts';
import type { Provenance } from '../../../../shared/provenance.ts';
import { isSynthetic } from '../../../workspace/settings.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { Job } from '../../core/job.ts';
import { APP_VERSION } from '../../core/locations.ts';
import { casesHash, corpusHash, filesHash } from './corpus-hash.ts';
import { dataNotes } from './data-notes.ts';
import { methodVersions } from './versions.ts';

const MOST_ATTEMPTS = 3;

/** Route planners may learn from files in place of the corpus. */
export function filesOf(call: string, input: CallInput): string[] {
  if (!call.startsWith('trajectories.')) return [];
  const { pois, trajectories, published } = (input.source ?? input) as Record<string, string | undefined>;
  return [pois, trajectories, published].flatMap((file) => (file ? resolve(file) : []));
}

/** That of a call which starts now, as far as it is known without the result. */
export function provenanceNow(workspace: Workspace, call: string, given: CallInput): Provenance {
  // Whether a draft is shown on the way makes no difference to the result.
  const { draft: _draft, ...input } = given;
  const { params } = input;
  // The run must find the file from whichever folder it is repeated in.
  if (params?.cases) input.params = { ...params, cases: resolve(params.cases) };
  const files = filesOf(call, input);
  const onCorpus = files.length === 0;
  return {
    call,
    input,
    files,
    corpusHash: onCorpus ? corpusHash(workspace) : filesHash(files),
    casesHash: params && casesHash(params),
    appVersion: APP_VERSION,
    versions: {},
    scope: [],
    dataNotes: onCorpus ? dataNotes(workspace) : [],
    synthetic: onCorpus && isSynthetic(workspace),
    leaky: isLeaky(call, input),
    unfinished: input.shard !== undefined,
  };
}

/** Without the folders of this machine, for what is passed on to others. */
export const portable = <Own extends Provenance>({ input: { params, ...input }, files, ...rest }: Own): Own =>
  ({
    ...rest,
    input: {
      ...JSON.parse(JSON.stringify(input), (_key, value) =>
        typeof value === 'string' && (isAbsolute(value) || files.includes(resolve(value)))
          ? basename(value)
          : value,
      ),
      params: params && { ...params, cases: basename(params.cases) },
    },
    files: files.map((file) => basename(file)),
  }) as Own;

interface Described {
  notes?: string[];
  styles?: Record<string, { version?: string }>;
  lists?: { method: string }[];
}

/** Answers a call, with provenance on the result and on each partial one. */
export async function traced(
  job: Job,
  call: string,
  input: CallInput,
  answer: (job: Job) => Promise<unknown>,
): Promise<unknown> {
  const { workspace } = job;
  const versionOf = usesRecommenders(call, input) ? await methodVersions() : {};
  const stamp = (result: unknown, start: Provenance): unknown => {
    if (typeof result !== 'object' || result === null || Array.isArray(result)) return result;
    const { notes = [], styles = {}, lists } = result as Described;
    const used = lists?.map(({ method }) => method) ?? Object.keys(styles);
    const versions = Object.fromEntries(
      used
        .map((name) => [name, styles[name]?.version ?? versionOf[name]])
        .filter(([, version]) => version !== undefined),
    );
    return { ...result, provenance: { ...start, versions, scope: notes } };
  };
  // The handler goes first, since it says best what is wrong with a file.
  if (filesOf(call, input).length > 0) return stamp(await answer(job), provenanceNow(workspace, call, input));
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const start = provenanceNow(workspace, call, input);
    const partial: Job['partial'] = (build) =>
      job.partial(() => stamp(build(), { ...start, unfinished: true }));
    const result = await answer({ ...job, partial, provenance: portable(start) });
    job.signal.throwIfAborted();
    // A result that began on one corpus and ended on another belongs to neither.
    if (corpusHash(workspace) === start.corpusHash) return stamp(result, start);
  }
  throw new UserError('The corpus keeps changing. Try again when the import or edit has ended.');
}
