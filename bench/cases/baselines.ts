// `benchmark` as a whole command, against the same folds, grids and methods in implicit, Cornac, SciPy and NumPy.
// The ratio is Foursquare's. It has no categories, so Content and Nearby run on Yelp, during the trip.
import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { listAt, listCount, mean, sum } from '../../src/main/methods/math/lists.ts';
import type { Training } from '../../src/main/methods/recommend/method.ts';
import { methods } from '../../src/main/methods/recommend/index.ts';
import { BENCHMARK_PARAMS, type Benchmark, type TuningPoint } from '../../src/shared/api/benchmark.ts';
import { paramsSchema } from '../../src/shared/parameters/index.ts';
import { ciceroneJson, newWorkspaceFile } from '../../test/support/engine.ts';
import { foldsOf, rankFold, type Fold } from '../baseline-folds.ts';
import { runPeers, type PeerAnswer, type PeerSetting } from '../baseline-peers.ts';
import { measured } from '../copies.ts';
import { cpuClock, data, timed, versus, type Result } from '../harness.ts';

/** Their lists depend on the seed, so only their means can agree. */
const SEEDED = ['ials', 'bpr'];
const MOST_NDCG_GAP = { exact: 0.0003, seeded: 0.005 };
/** Both sides' EASE is in single precision, which can swap two POIs that nearly tie. */
const LEAST_SAME_LISTS = 0.98;
/** A method alone is timed on as many folds as begin within this. */
const SECONDS_ALONE = 2;

const settingsOf = ({ method, params }: TuningPoint): Training['settings'] =>
  Object.fromEntries(
    Object.entries(methods[method].parameters).map(([own, parameter]) => [
      own,
      params[`${method}.${own}`] ?? parameter.default,
    ]),
  );

const cpuSecondsOf = (answers: PeerAnswer[]): number => sum(answers.map(({ cpuSeconds }) => cpuSeconds));

/** One method over its grid: CPU seconds a fold, and the share of its lists that are the peer's. */
async function alone(
  points: TuningPoint[],
  folds: Fold[],
  answers: PeerAnswer[][],
): Promise<Record<'cicerone' | 'peer' | 'sameLists', number>> {
  const [ours, theirs, same]: number[][] = [[], [], []];
  for (let fold = 0; fold < folds.length && sum(ours) < SECONDS_ALONE; fold++) {
    const { seconds, value } = await timed(
      () => rankFold(methods[points[0].method], folds[fold], points.map(settingsOf)),
      1,
      cpuClock,
    );
    ours.push(seconds);
    theirs.push(cpuSecondsOf(answers[fold]));
    value.forEach((batches, point) => {
      const lists = batches.flatMap((each) =>
        Array.from({ length: listCount(each) }, (_, query) => listAt(each, query)),
      );
      same.push(
        mean(
          answers[fold][point].lists.map((list, query) =>
            Number(list.every((poi, rank) => poi === lists[query][rank])),
          ),
        ),
      );
    });
  }
  return { cicerone: mean(ours), peer: mean(theirs), sameLists: mean(same) };
}

async function compare(set: string, seen: number, names: string[]): Promise<Result> {
  const workspace = newWorkspaceFile();
  ciceroneJson('import', data('check-ins', set), '--workspace', workspace);
  const [cost, printed] = measured(
    'benchmark',
    '--workspace',
    workspace,
    '--methods',
    names.join(),
    '--set',
    `seen=${seen}`,
  );
  const { points } = printed as unknown as Benchmark;
  const { folds, tuning } = await foldsOf(workspace, paramsSchema.parse({ ...BENCHMARK_PARAMS, seen }));
  const queries = folds.flatMap(({ batches }) => batches.flatMap(({ batch }) => [...batch.queries]));
  const settings = points.map((point): PeerSetting => [point.method, settingsOf(point)]);
  // implicit's BPR is another model of the same cost, so one setting tells whether it would be the faster.
  const bpr = points.findIndex(({ method }) => method === 'bpr');
  if (bpr >= 0) settings.push(['bpr_implicit', settings[bpr][1]]);
  const cores = availableParallelism();
  const { output, versions } = runPeers(folds, settings, { processes: cores });
  const answersTo = (point: number): PeerAnswer[] => output.answers.map((fold) => fold[point]);

  let peerSeconds = 0;
  const byMethod: Record<string, object> = {};
  for (const name of names) {
    const isOwn = (_: unknown, point: number): boolean => points[point]?.method === name;
    const answers = output.answers.map((fold) => fold.filter(isOwn));
    const gaps = [...points.keys()].filter(isOwn).map((point) => {
      const ndcg = answersTo(point).flatMap((answer) => answer.ndcg);
      return Math.abs(points[point].tuning! - mean(ndcg.filter((_, at) => tuning.has(queries[at]))));
    });
    const [ndcgGap, isSeeded] = [Math.max(...gaps), SEEDED.includes(name)];
    assert(
      ndcgGap < MOST_NDCG_GAP[isSeeded ? 'seeded' : 'exact'],
      `${name}: nDCG@10 differs by ${gaps.join(', ')}.`,
    );
    const { cicerone, peer, sameLists } = await alone(points.filter(isOwn), folds, answers);
    assert(
      isSeeded || sameLists >= LEAST_SAME_LISTS,
      `${name}: only ${sameLists} of the lists are the same.`,
    );
    const fastest =
      name === 'bpr' ? Math.min(1, cpuSecondsOf(answersTo(points.length)) / cpuSecondsOf(answersTo(bpr))) : 1;
    peerSeconds += fastest * cpuSecondsOf(answers.flat());
    byMethod[name] = {
      ratio: (fastest * peer) / cicerone,
      cicerone,
      peer: fastest * peer,
      settings: gaps.length,
      ndcgGap,
      sameLists,
    };
  }
  return {
    ...versus(cost.cpuSeconds, { peers: peerSeconds }),
    // The peers are granted a perfect division of their work among the cores.
    elapsed: versus(cost.seconds, { peers: peerSeconds / cores }),
    peakMegabytes: cost.peakMegabytes,
    queries: queries.length,
    methods: byMethod,
    peers: versions,
    blasKernels: output.kernels,
  };
}

export default async function (): Promise<Result> {
  const { methods: onYelp } = await compare('yelp', 1, ['content', 'nearby']);
  const names = ['travellers', 'userknn', 'itemknn', 'rp3beta', 'ease', 'ials', 'bpr'];
  return { ...(await compare('foursquare', 0, names)), onYelp };
}
