import type { Provenance } from '../../../../shared/provenance.ts';

/** The present version of every recommender. They are loaded only now, so that other commands start quickly. */
export async function methodVersions(): Promise<Provenance['versions']> {
  const { allRecommenders } = await import('../../recommend/recommenders/index.ts');
  return Object.fromEntries(Object.entries(allRecommenders()).map(([name, { version }]) => [name, version]));
}
