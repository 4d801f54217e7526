// A cold `evaluate` on the parks, start-up included, against the same protocol scripted in Python on the same cores.
// The script scores the paper's four methods; `evaluate` also scores Kindred and random neighbours.
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { stopList } from '../../src/main/methods/topics/stop-tags.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { ciceroneJson, newWorkspaceFile } from '../../test/support/engine.ts';
import { FIGURE_10 } from '../features.ts';
import { data, timed, versus, type Result } from '../harness.ts';
import { readParks } from '../parks.ts';
import { python } from '../peers.ts';

export default async function (): Promise<Result> {
  const cores = Math.min(availableParallelism(), 8);
  const workspace = ['--workspace', newWorkspaceFile()];
  ciceroneJson('import', data('parks'), ...workspace);
  const ours = await timed(() =>
    ciceroneJson('evaluate', '--set', 'mining=m3', '--threads', `${cores}`, ...workspace),
  );

  // Warm: every topic model is learnt, which takes a small N_s.
  const warm = (...words: string[]): Promise<{ seconds: number }> =>
    timed(() => ciceroneJson(...words, '--set', 'mining=m3', ...workspace));
  await warm('evaluate', '--set', 'ns=5');
  const point = await warm('evaluate', '--set', 'ns=15', '--set', 'metric=euclidean');
  const figure10 = await warm('sweep', ...FIGURE_10);

  const tags = new Set(readParks().flatMap(({ tagNames }) => tagNames));
  const { output, versions } = python<{ seconds: number; queries: number; map: Record<string, number> }>(
    'pipeline.py',
    {
      needs: ['scikit-learn', 'tomotopy', 'numpy', 'pandas'],
      input: {
        files: readdirSync(data('parks')).map((file) => data('parks', file)),
        stopped: [...tags].filter(stopList('', '')),
        params: defaultParams,
        cores,
      },
    },
  );
  const map = Object.entries(output.map).map(([method, script]) => [
    method,
    { cicerone: ours.value.methods[method].map, script },
  ]);
  return {
    ...versus(ours.seconds, { script: output.seconds }),
    warmSeconds: { onePoint: point.seconds, figure10: figure10.seconds },
    peers: versions,
    cores,
    queries: { cicerone: ours.value.queries, script: output.queries },
    map: Object.fromEntries(map),
  };
}
