// A cold `evaluate` on the parks, start-up included, against the same protocol scripted in Python on the same cores.
// Both score the paper's four methods at the paper's settings. The script's imports are not timed.
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { stopList } from '../../src/main/methods/topics/stop-tags.ts';
import { PAPER_TOPICS } from '../../src/shared/parameters/atcf.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { ciceroneJson, newWorkspaceFile } from '../../test/support/engine.ts';
import { measured } from '../copies.ts';
import { FIGURE_10 } from '../features.ts';
import { assertClose, data, versus, type Result } from '../harness.ts';
import { readParks } from '../parks.ts';
import { python } from '../peers.ts';

const SETTINGS = Object.entries({ mining: 'm3', ...PAPER_TOPICS }).flatMap(([name, value]) => [
  '--set',
  `${name}=${value}`,
]);
const PAPER = ['--methods', 'po,cf,lda,atcf', ...SETTINGS];

export default function (): Result {
  const cores = Math.min(availableParallelism(), 8);
  const workspace = ['--workspace', newWorkspaceFile()];
  ciceroneJson('import', data('parks'), ...workspace);
  const [cost, ours] = measured('evaluate', ...PAPER, '--threads', `${cores}`, ...workspace);

  // Warm: every topic model is learnt, which takes a small N_s.
  const warm = (...words: string[]): number => measured(...words, ...PAPER, ...workspace)[0].cpuSeconds;
  warm('evaluate', '--set', 'ns=5');
  const point = warm('evaluate', '--set', 'ns=15', '--set', 'metric=euclidean');
  const figure10 = warm('sweep', ...FIGURE_10);

  const tags = new Set(readParks().flatMap(({ tagNames }) => tagNames));
  const { output, versions } = python<{ seconds: number; queries: number; map: Record<string, number> }>(
    'pipeline.py',
    {
      needs: ['mlpack', 'scikit-learn', 'tomotopy', 'numpy', 'pandas'],
      input: {
        files: readdirSync(data('parks')).map((file) => data('parks', file)),
        stopped: [...tags].filter(stopList('', '')),
        params: defaultParams,
        cores,
      },
    },
  );
  // mlpack's modes differ a little from ours, and so do the POIs.
  assertClose('the number of queries', ours.queries, output.queries, 0.05);
  const map = Object.entries(output.map).map(([method, script]) => {
    assertClose(`the MAP of ${method}`, ours.methods[method].map, script, 0.1);
    return [method, { cicerone: ours.methods[method].map, script }];
  });
  return {
    ...versus(cost.cpuSeconds, { script: output.seconds }),
    warmSeconds: { onePoint: point, figure10 },
    peers: versions,
    cores,
    queries: { cicerone: ours.queries, script: output.queries },
    map: Object.fromEntries(map),
  };
}
