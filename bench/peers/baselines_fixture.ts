// Writes the peers' answers for the tests of the baselines: `node bench/peers/baselines_fixture.ts`.
import { writeFileSync } from 'node:fs';
import { mean } from '../../src/main/methods/math/lists.ts';
import { EXACT_RUNS, SEEDED_RUNS, seededFold, SEEDS } from '../../test/recommend/seeded-fold.ts';
import setUpScratch from '../../test/support/scratch.ts';
import { runPeers, type PeerFold } from '../baseline-peers.ts';

process.on('exit', setUpScratch());

const foldOf = ({ data, ...batch }: ReturnType<typeof seededFold>, seed: number): PeerFold => ({
  data,
  seed,
  batches: [batch],
});

const exact = runPeers([foldOf(seededFold(4, 2), 1)], EXACT_RUNS, { withScores: true });
const seeded = runPeers(
  SEEDS.map((seed) => foldOf(seededFold(100, 0), seed)),
  SEEDED_RUNS,
  { withScores: true },
);
const { answers } = seeded.output;
writeFileSync(
  new URL('../../test/fixtures/baselines.json', import.meta.url),
  JSON.stringify(
    {
      versions: exact.versions,
      exact: exact.output.answers[0].map(({ scores }) => scores),
      seeded: SEEDED_RUNS.map((_, run) => ({
        ndcg: answers.map((fold) => mean(fold[run].ndcg)),
        scores: answers.map((fold) => fold[run].scores!.slice(0, 4).flat()),
      })),
    },
    (_key, value) => (typeof value === 'number' ? Number(value.toPrecision(8)) : value),
  ),
);
