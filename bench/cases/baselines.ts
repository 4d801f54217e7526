// `benchmark` as a whole command, against the same folds, grids and methods in implicit, Cornac, SciPy and NumPy.
// The ratio is Foursquare's. It has no categories, so Content and Nearby run on Yelp, during the trip.
import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { trainingStage } from '../../src/main/engine/recommend/folds.ts';
import { recommenderOf } from '../../src/main/engine/recommend/recommenders/index.ts';
import { halvesStage } from '../../src/main/engine/recommend/scores.ts';
import { openTrial } from '../../src/main/engine/recommend/trial.ts';
import { TUNING } from '../../src/main/methods/evaluate/estimates.ts';
import { listAt, mean, sum, type Lists } from '../../src/main/methods/math/lists.ts';
import { methods } from '../../src/main/methods/recommend/index.ts';
import { arrivalsOf } from '../../src/main/methods/recommend/run-method.ts';
import { BENCHMARK_PARAMS, type Benchmark, type TuningPoint } from '../../src/shared/api/benchmark.ts';
import { paramsSchema } from '../../src/shared/parameters/index.ts';
import { ciceroneJson, newWorkspaceFile, openEngine } from '../../test/support/engine.ts';
import { runPeers, type PeerFold, type PeerSetting } from '../baseline-peers.ts';
import { measured } from '../copies.ts';
import { data, versus, type Result } from '../harness.ts';

const CORES = availableParallelism();
/** Their lists depend on the seed, so only their means can agree. */
const SEEDED = ['ials', 'bpr'];
const MOST_NDCG_GAP = { exact: 0.0003, seeded: 0.005 };
/** Both sides' EASE is in single precision, which can swap two POIs that nearly tie. */
const LEAST_SAME_LISTS = 0.99;

interface Folds {
  folds: PeerFold[];
  /** The queries, in the order of the folds' travellers. */
  order: number[];
  tuning: Set<number>;
  /** At each method's defaults. */
  lists: Record<string, Lists>;
}

async function foldsOf(workspace: string, seen: number, names: string[]): Promise<Folds> {
  const engine = openEngine(workspace, CORES);
  const params = paramsSchema.parse({ ...BENCHMARK_PARAMS, seen });
  const found = await engine.run(async (job): Promise<Folds> => {
    const trial = await openTrial(job, params);
    const batches = await job.get(trial.batches);
    const trainings = await Promise.all(trial.folds.map((fold) => job.get(trainingStage(fold, params))));
    const byFold = trainings.map((_, fold) => batches.filter((batch) => batch.fold === fold));
    const lists = await Promise.all(names.map((name) => job.get(recommenderOf(name).rank(trial))));
    return {
      folds: trainings.map((training, fold) => ({
        data: training,
        seed: params.seed,
        batches: byFold[fold].map((batch) => ({
          arrivals: arrivalsOf(training, batch),
          truth: Array.from(batch.user, (_, at) =>
            listAt(batch.truth, at).map((poi) => training.cityStart[batch.city] + poi),
          ),
        })),
      })),
      order: byFold.flat().flatMap((batch) => [...batch.queries]),
      tuning: new Set((await job.get(halvesStage(trial)))[TUNING]),
      lists: Object.fromEntries(names.map((name, at) => [name, lists[at]])),
    };
  });
  await engine.close();
  return found;
}

const settingOf = ({ method, params }: TuningPoint): PeerSetting => [
  method,
  Object.fromEntries(
    Object.entries(methods[method].parameters).map(([own, parameter]) => [
      own,
      params[`${method}.${own}`] ?? parameter.default,
    ]),
  ),
];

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
  const { points, methods: rows } = printed as unknown as Benchmark;
  const { folds, order, tuning, lists } = await foldsOf(
    workspace,
    seen,
    names.filter((name) => !SEEDED.includes(name)),
  );
  // implicit's BPR is another model of the same cost, so one setting tells whether it would be the faster.
  const bpr = points.findIndex(({ method }) => method === 'bpr');
  const settings = [
    ...points.map(settingOf),
    ...(bpr < 0 ? [] : [['bpr_implicit', settingOf(points[bpr])[1]] as PeerSetting]),
  ];
  const { output, versions } = runPeers(folds, settings, { processes: CORES });
  const answersTo = (point: number): (typeof output.answers)[number] =>
    output.answers.map((fold) => fold[point]);
  const cpuSecondsOf = (point: number): number => sum(answersTo(point).map(({ cpuSeconds }) => cpuSeconds));

  const byMethod = names.map((name) => {
    const own = [...points.keys()].filter((point) => points[point].method === name);
    const gaps = own.map((point) => {
      const ndcg = answersTo(point).flatMap((answer) => answer.ndcg);
      return Math.abs(points[point].tuning! - mean(ndcg.filter((_, at) => tuning.has(order[at]))));
    });
    const ndcgGap = Math.max(...gaps);
    assert(
      ndcgGap < MOST_NDCG_GAP[name in lists ? 'exact' : 'seeded'],
      `${name}: nDCG@10 differs by ${gaps.join(', ')}.`,
    );
    const theirs = answersTo(own[0]).flatMap((answer) => answer.lists);
    const sameLists =
      lists[name] &&
      mean(
        theirs.map((list, at) =>
          Number(list.every((poi, rank) => poi === listAt(lists[name], order[at])[rank])),
        ),
      );
    assert(!(sameLists < LEAST_SAME_LISTS), `${name}: only ${sameLists} of the lists are the same.`);
    const discount = name === 'bpr' ? Math.min(1, cpuSecondsOf(points.length) / cpuSecondsOf(bpr)) : 1;
    // The peers are granted a perfect division of their work among the cores.
    const peer = (discount * sum(own.map(cpuSecondsOf))) / CORES;
    const cicerone = rows[name].seconds;
    return { method: name, ratio: peer / cicerone, cicerone, peer, settings: own.length, ndcgGap, sameLists };
  });
  const peers = sum(byMethod.map(({ peer }) => peer));
  return {
    ...versus(cost.seconds, { peers }),
    cpuRatio: (peers * CORES) / cost.cpuSeconds,
    peakMegabytes: cost.peakMegabytes,
    queries: order.length,
    methods: Object.fromEntries(byMethod.map(({ method, ...figures }) => [method, figures])),
    peers: versions,
    blasKernels: output.kernels,
  };
}

export default async function (): Promise<Result> {
  const { methods: onYelp } = await compare('yelp', 1, ['content', 'nearby']);
  return {
    ...(await compare('foursquare', 0, [
      'travellers',
      'userknn',
      'itemknn',
      'rp3beta',
      'ease',
      'ials',
      'bpr',
    ])),
    onYelp,
  };
}
