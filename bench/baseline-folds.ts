// A benchmark's folds, and one method's own work on them, without the engine around it.
import { trainingStage } from '../src/main/engine/recommend/folds.ts';
import { halvesStage } from '../src/main/engine/recommend/scores.ts';
import { openTrial } from '../src/main/engine/recommend/trial.ts';
import { TUNING } from '../src/main/methods/evaluate/estimates.ts';
import type { FoldBatch } from '../src/main/methods/evaluate/queries.ts';
import { listAt } from '../src/main/methods/math/lists.ts';
import type { Method, Step, Training } from '../src/main/methods/recommend/method.ts';
import { rankBatch, type Rankings } from '../src/main/methods/recommend/rank.ts';
import { arrivalsOf } from '../src/main/methods/recommend/run-method.ts';
import type { Params } from '../src/shared/parameters/index.ts';
import { openEngine } from '../test/support/engine.ts';
import type { PeerFold } from './baseline-peers.ts';

export interface Fold extends PeerFold {
  batches: (PeerFold['batches'][number] & { batch: FoldBatch })[];
}

/** The folds, and the queries of the tuning users. */
export async function foldsOf(
  workspace: string,
  params: Params,
): Promise<{ folds: Fold[]; tuning: Set<number> }> {
  const engine = openEngine(workspace);
  const found = await engine.run(async (job) => {
    const trial = await openTrial(job, params);
    const batches = await job.get(trial.batches);
    const trainings = await Promise.all(trial.folds.map((fold) => job.get(trainingStage(fold, params))));
    const folds = trainings.map((data, fold) => ({
      data,
      seed: params.seed,
      batches: batches
        .filter((batch) => batch.fold === fold)
        .map((batch) => ({
          batch,
          arrivals: arrivalsOf(data, batch),
          truth: Array.from(batch.user, (_, at) =>
            listAt(batch.truth, at).map((poi) => data.cityStart[batch.city] + poi),
          ),
        })),
    }));
    return { folds, tuning: new Set<number>((await job.get(halvesStage(trial)))[TUNING]) };
  });
  await engine.close();
  return found;
}

/** For each setting, each batch's first ten POIs. As in the engine, a step runs again only if its settings change. */
export async function rankFold(
  method: Method,
  fold: Fold,
  grid: Training['settings'][],
): Promise<Rankings[][]> {
  // A copy, so that nothing derived for another method is found ready.
  const [data, { seed, batches }] = [{ ...fold.data }, fold];
  const ordering = { ties: 'popularity', seed, reach: { depth: 10, everyHit: false } } as const;
  const rankings: Rankings[][] = [];
  let [model, comparisons]: [unknown, unknown[]] = [undefined, []];
  for (const [at, settings] of grid.entries()) {
    const training = { data, settings, seed, holdsAnswers: false, checkpoint: (): void => {} };
    const changes = (step: Step): boolean =>
      at === 0 ||
      Object.entries(method.parameters).some(
        ([own, { feeds }]) => feeds.includes(step) && settings[own] !== grid[at - 1][own],
      );
    if (changes('fit')) model = await method.fit?.(training);
    if (changes('fit') || changes('compare'))
      comparisons = await Promise.all(
        batches.map(({ arrivals }) => method.compare?.(training, arrivals, model)),
      );
    rankings.push(
      batches.map(({ batch, arrivals }, city) =>
        rankBatch(data, batch, ordering, method.scorer(training, arrivals, model, comparisons[city]).score),
      ),
    );
  }
  return rankings;
}
