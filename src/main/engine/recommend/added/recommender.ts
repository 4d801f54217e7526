// Makes a recommender of a user's command. It runs once a fold, on a folder that holds no answer.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { param, UserError, worded } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { foldFiles } from '../../../export/fold.ts';
import { writeFolder } from '../../../export/write.ts';
import { joinRankings } from '../../../methods/evaluate/queries.ts';
import { sum } from '../../../methods/math/lists.ts';
import type { Rankings } from '../../../methods/recommend/rank.ts';
import { deferred } from '../../core/deferred.ts';
import { stage, type Context, type Stage } from '../../core/stage.ts';
import { thinningStage, trainingStage, visitsStage } from '../folds.ts';
import { namedFold } from '../named-fold.ts';
import { failing } from '../recommenders/needs.ts';
import { orderedBatchesStage } from '../recommenders/ordering.ts';
import type { Recommender } from '../recommenders/recommender.ts';
import type { Trial } from '../trial.ts';
import type { FoldRankings } from './kernels.ts';
import type { MethodFile } from './method-file.ts';
import type { AddedMethod } from './registry.ts';
import { runCommand } from './run-command.ts';
import { editedSince, sourcesOf, versionOf } from './sources.ts';

/** Lists are stored this deep, with every hit's rank, so that no other measure or export runs the command again. */
const STORED_DEPTH = 1000;
const COLOURS = ['#b5179e', '#3a5a40', '#7f4f24', '#4361ee'];

type Runnable = MethodFile & { file: string };

const turns = new Map<string, Promise<unknown>>();

/** One run of a method at a time, since it may take every core or the GPU, or write in its own folder. */
function inTurn<Result>(name: string, run: () => Promise<Result>): Promise<Result> {
  const result = (turns.get(name) ?? Promise.resolve()).then(run);
  turns.set(
    name,
    result.catch(() => {}),
  );
  return result;
}

/** What its params.json holds, but for the seed. */
export const settingsOf = (
  { name, parameters }: MethodFile,
  params: Trial['params'],
): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(parameters).map(([own, parameter]) => [
      own,
      params[`${name}.${own}`] ?? parameter.default,
    ]),
  );

async function runFold(
  context: Context,
  method: Runnable,
  sources: Map<string, string>,
  trial: Trial,
  fold: number,
): Promise<FoldRankings> {
  const { get, work, signal } = context;
  const { params } = trial;
  const [named, data, ordered] = await Promise.all([
    namedFold(context, trial, fold),
    get(visitsStage(trial.folds[fold], params)),
    get(orderedBatchesStage(trial)),
  ]);
  if (named.queries.length === 0) return { rankings: [], unanswered: 0 };
  const folder = await mkdtemp(join(tmpdir(), 'cicerone-fold-'));
  try {
    await writeFolder(folder, foldFiles(named, { ...settingsOf(method, params), seed: params.seed }));
    await runCommand(
      { command: method.command, cwd: dirname(method.file), folder, timeout: method.timeout },
      signal,
    );
    const edited = editedSince(sources);
    if (edited) throw new UserError(`${basename(edited)} changed while it ran. Run it again.`);
    return await work('added', 'rankScores', {
      file: join(folder, 'scores.csv'),
      data,
      poiIds: named.ids.pois,
      batches: ordered.batches.filter((batch) => batch.fold === fold),
      queryIds: named.queries.map(({ id }) => id),
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function foldStage(
  method: Runnable,
  sources: Map<string, string>,
  trial: Trial,
  fold: number,
): Stage<FoldRankings> {
  const { params, folds } = trial;
  return stage({
    name: 'commandRankings',
    params,
    inputs: {
      later: deferred<unknown>([
        trainingStage(folds[fold], params),
        thinningStage(folds[fold], params),
        orderedBatchesStage(trial),
      ]),
    },
    scope: [versionOf(sources), settingsOf(method, params), params.seed, fold],
    persist: true,
    label: `Running ${method.label}${folds.length > 1 ? ` on fold ${fold + 1} of ${folds.length}` : ''}`,
    compute: (_inputs, _params, context) =>
      inTurn(method.name, () => runFold(context, method, sources, trial, fold)),
  });
}

/** Each call has its own parameters. It reads a method's files once, since the command may rewrite one, such as its log. */
const sourcesRead = new WeakMap<Params, Map<string, Map<string, string>>>();

function rankingsStage(
  { file, described, problem }: AddedMethod,
  asked: Trial,
): Stage<Rankings & { unanswered: number }> {
  if (!described) return failing(new UserError(problem.replace(file, basename(file))));
  const { params, folds, batches } = asked;
  if (params.split === 'loo')
    return failing(
      new UserError(
        worded`A command runs once a fold, so it cannot leave one case out. Set ${param('split')} to folds, time or given.`,
      ),
    );
  const trial = { ...asked, reach: { depth: Math.max(STORED_DEPTH, asked.reach.depth), everyHit: true } };
  const read = sourcesRead.get(params) ?? sourcesRead.set(params, new Map()).get(params)!;
  const sources = read.get(file) ?? read.set(file, sourcesOf(file, described)).get(file)!;
  return stage({
    name: 'addedRankings',
    params,
    inputs: {
      batches,
      folds: deferred(folds.map((_, fold) => foldStage({ ...described, file }, sources, trial, fold))),
    },
    async compute(inputs, _params, { get }) {
      // One after another, so that a failure spares the rest.
      const done: FoldRankings[] = [];
      for (const fold of inputs.folds) done.push(await get(fold));
      const rankings = joinRankings(
        inputs.batches,
        done.flatMap((fold) => fold.rankings),
      );
      return { ...rankings, unanswered: sum(done.map((fold) => fold.unanswered)) };
    },
  });
}

export function addedRecommender(method: AddedMethod, at: number): Recommender {
  const { name, file, described } = method;
  const label = described?.label ?? name;
  return {
    label,
    description: described?.description ?? `It cannot run. ${method.problem}`,
    colour: COLOURS[at % COLOURS.length],
    parameters: (described?.parameters ?? {}) as Recommender['parameters'],
    get version() {
      return described ? versionOf(sourcesOf(file, described)) : 'unreadable';
    },
    rank: (trial) => rankingsStage(method, trial),
    async remark({ get }, trial) {
      const { unanswered, start } = await get(rankingsStage(method, trial));
      if (unanswered === 0) return undefined;
      return `${label} gave no score for ${unanswered} of ${start.length - 1} queries, whose lists are in the order that breaks ties.`;
    },
  };
}
