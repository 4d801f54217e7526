// The paper's two sparsity experiments (section VI-F), and scores by how active a user is.
import type { Activity, Sparsity } from '../../../shared/api/experiments.ts';
import type { PairChoice } from '../../../shared/api/lab.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { ceilingOf } from '../../../shared/measures.ts';
import { usualValues } from '../../../shared/parameters/text.ts';
import { caseSize } from '../../methods/evaluate/tasks.ts';
import { indices } from '../../methods/math/lists.ts';
import type { Job } from '../core/job.ts';
import {
  forEachMethod,
  leftOutNotes,
  methodNames,
  methodStyles,
  recommenderOf,
} from '../recommend/recommenders/index.ts';
import { visitsStage } from '../recommend/folds.ts';
import { designStage, scoresStage } from '../recommend/scores.ts';
import { openTrial, requireQueries, type Trial } from '../recommend/trial.ts';
import { estimateOf } from '../../methods/evaluate/estimates.ts';
import { sweep } from './sweeps/sweep.ts';
import { trialNotes } from '../corpus/trial-notes.ts';

/** By the number of POIs visited in the source city. */
const BINS = [
  { label: '0–1', from: 0, to: 1 },
  { label: '2', from: 2, to: 2 },
  { label: '3–4', from: 3, to: 4 },
  { label: '5–8', from: 5, to: 8 },
  { label: '9 or more', from: 9, to: Infinity },
];

async function activityOf(
  { get }: Job<Sparsity>,
  trial: Trial,
  scores: Record<string, Float64Array>,
  measure: string,
): Promise<Activity> {
  const [{ user, source, fold }, design, ...folds] = await Promise.all([
    get(trial.queries),
    get(designStage(trial)),
    ...trial.folds.map((each) => get(visitsStage(each, trial.params))),
  ]);
  const visited = user.map((each, query) => caseSize(folds[fold[query]], each, source[query]));
  // Where a measure does not apply, it applies to no method.
  const [first] = Object.values(scores);
  return {
    bins: BINS.flatMap(({ label, from, to }) => {
      const chosen = indices(visited.length).filter(
        (query) => visited[query] >= from && visited[query] <= to && !Number.isNaN(first[query]),
      );
      if (chosen.length === 0) return [];
      return {
        label,
        queries: chosen.length,
        scores: Object.fromEntries(
          Object.entries(scores).map(([method, own]) => [
            method,
            estimateOf(own, design, chosen, ceilingOf(measure))!,
          ]),
        ),
      };
    }),
  };
}

interface Request {
  params: Params;
  pair?: PairChoice;
  methods?: string[];
  measure: string;
  repeats: number;
  against?: string;
}

export async function sparsity(job: Job<Sparsity>, request: Request): Promise<Sparsity> {
  const { params, pair, measure, repeats, against } = request;
  const trial = await openTrial(job, params, { pair, measures: [measure] });
  const queries = await requireQueries(job, trial);
  const { results, leftOut } = await forEachMethod(job, methodNames(request.methods), (method) =>
    job.get(scoresStage(trial, recommenderOf(method).rank(trial), measure)),
  );
  const methods = Object.keys(results);
  const found: Sparsity = {
    measure,
    styles: methodStyles(methods),
    notes: [...trialNotes(params, trial.cities, pair), ...queries.notes, ...leftOutNotes(leftOut)],
    activity: await activityOf(job, trial, results, measure),
  };
  job.partial(() => found);
  const run = async (
    part: 'thinned' | 'sparseUsers',
    name: 'share' | 'fewerThan',
    seeds: number,
  ): Promise<void> => {
    const partial: Job<Required<Sparsity>[typeof part]>['partial'] = (build) =>
      job.partial(() => ({ ...found, [part]: build() }));
    found[part] = await sweep(
      { ...job, partial },
      {
        task: 'pois',
        params,
        pair,
        methods,
        measure,
        against,
        seeds,
        axes: [{ name, values: usualValues(name) }],
      },
      'draw',
    );
    job.partial(() => found);
  };
  // Choosing users by their number of POIs draws nothing at random, so it has nothing to repeat.
  await run('sparseUsers', 'fewerThan', 1).catch((error) => {
    if (!(error instanceof UserError)) throw error;
    found.notes.push('No user has few enough POIs for the experiment on sparse users.');
  });
  await run('thinned', 'share', repeats);
  return found;
}
