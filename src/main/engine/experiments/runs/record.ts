// Records a result with all that it takes to compute it again.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Run, RunSummary } from '../../../../shared/api/runs.ts';
import { paramsSchema } from '../../../../shared/parameters/index.ts';
import { listCities } from '../../../workspace/cities.ts';
import { listVectorParts } from '../../../workspace/imported-vectors.ts';
import { addRun } from '../../../workspace/runs.ts';
import { isSynthetic } from '../../../workspace/settings.ts';
import { listSpots } from '../../../workspace/spots.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { dataNotes, withNotes } from '../exports/data-notes.ts';
import { APP_VERSION } from '../../core/locations.ts';
import { ownModel } from '../../corpus/vision/model.ts';

/** Of the files if there are any, and else of the workspace's photos, travelogues, vectors and own image model. */
export function corpusHash(workspace: Workspace, files: string[] = []): string {
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(file));
  const parts =
    files.length > 0
      ? []
      : [
          ...listCities(workspace).map(({ name, fingerprint }) => [name, fingerprint]),
          ...listSpots(workspace).map(({ id: _id, ...spot }) => spot),
          ...listVectorParts(workspace).map(({ moments }) =>
            [...moments.mean, ...moments.deviation].map(Math.fround),
          ),
          ...[ownModel(workspace)?.id].filter(Boolean),
        ];
  return hash.update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

/** Labelled for good, so that they say what they rest on in whichever workspace they end up. */
export const sealed = (shown: Run['shown'], notes: string[]): Run['shown'] =>
  shown.map((item) => ({ ...withNotes(item, notes), standalone: true }));

type NewRun = Pick<Run, 'name' | 'call' | 'input' | 'result' | 'shown' | 'command' | 'files'>;

export function recordRun(workspace: Workspace, run: NewRun): RunSummary {
  const params = run.input.params && paramsSchema.parse(run.input.params);
  const onCorpus = run.files.length === 0;
  const notes = onCorpus ? dataNotes(workspace) : [];
  return addRun(workspace, {
    ...run,
    time: new Date().toISOString(),
    input: { ...run.input, params },
    seed: params?.seed ?? null,
    files: run.files.map((file) => resolve(file)),
    corpusHash: corpusHash(workspace, run.files),
    appVersion: APP_VERSION,
    synthetic: onCorpus && isSynthetic(workspace),
    dataNotes: notes,
    shown: sealed(run.shown, notes),
  });
}
