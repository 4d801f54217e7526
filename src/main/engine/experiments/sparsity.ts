// The paper's two sparsity experiments (section VI-F), and scores by how active a user is.
import type { Activity, Sparsity } from '../../../shared/api/experiments.ts';
import type { PairChoice } from '../../../shared/api/lab.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { usualValues } from '../../../shared/parameters/text.ts';
import { indices, lengthOf } from '../../methods/math/lists.ts';
import type { Job } from '../core/job.ts';
import { methodNames, recommenders } from '../recommend/recommenders/index.ts';
import { allOf } from '../core/stage.ts';
import { historiesStage } from '../corpus/places/histories.ts';
import { designStage, requireQueries, scoresStage } from '../recommend/scores.ts';
import { openStudy, type Study } from '../recommend/study.ts';
import { methodStyles } from '../recommend/evaluate.ts';
import { estimateOf } from '../../methods/evaluate/estimates.ts';
import { sweep } from './sweeps/sweep.ts';
import { studyNotes } from '../corpus/study-notes.ts';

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
  study: Study,
  methods: string[],
  measure: string,
): Promise<Activity> {
  const design = await get(designStage(study));
  requireQueries(design);
  const [queries, sources, scores] = await Promise.all([
    get(study.queries),
    get(allOf(study.pairs.map(({ source }) => historiesStage(source, study.params)))),
    get(allOf(methods.map((method) => scoresStage(study, recommenders[method].rank(study), measure)))),
  ]);
  const visited = queries.flatMap(({ asking, sourceUser }, pair) =>
    Array.from(asking, (voter) => lengthOf(sources[pair].visits, sourceUser[voter])),
  );
  return {
    bins: BINS.flatMap(({ label, from, to }) => {
      const chosen = indices(visited.length).filter(
        (query) => visited[query] >= from && visited[query] <= to,
      );
      if (chosen.length === 0) return [];
      return {
        label,
        queries: chosen.length,
        scores: Object.fromEntries(
          methods.map((method, at) => [method, estimateOf(scores[at], design, chosen)!]),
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
}

export async function sparsity(job: Job<Sparsity>, request: Request): Promise<Sparsity> {
  const { params, pair, measure, repeats } = request;
  const methods = methodNames(request.methods);
  const study = await openStudy(job, params, pair);
  const found: Sparsity = {
    measure,
    styles: methodStyles(methods),
    notes: studyNotes(params, study.cities, pair),
  };
  found.activity = await activityOf(job, study, methods, measure);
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
      { task: 'pois', params, pair, methods, measure, seeds, axes: [{ name, values: usualValues(name) }] },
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
