import { hash } from 'node:crypto';
import type { Provenance } from '../../../../shared/provenance.ts';
import { IMPORTED } from '../../../../shared/recommending.ts';
import { readImportedRuns } from '../../../workspace/imported-runs.ts';
import type { Workspace } from '../../../workspace/workspace.ts';

/** The present version of every recommender and imported run. */
export async function methodVersions(workspace: Workspace): Promise<Provenance['versions']> {
  const recommenders = (await import('../../recommend/recommenders/index.ts')).allRecommenders();
  return Object.fromEntries([
    ...Object.entries(recommenders).map(([name, { version }]) => [name, version]),
    ...readImportedRuns(workspace).map(({ name, lists }) => [IMPORTED + name, hash('sha1', lists)]),
  ]);
}
