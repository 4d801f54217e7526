import { LRUCache } from 'lru-cache';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Lists } from '../../../methods/math/lists.ts';
import { travellerOf, type Arrival, type Thinning } from '../../../methods/recommend/history.ts';
import { methods } from '../../../methods/recommend/index.ts';
import type { Method, Scorer, Training } from '../../../methods/recommend/method.ts';
import {
  nearestUsers,
  randomSimilarities,
  type NeighbourSearch,
} from '../../../methods/recommend/neighbours.ts';
import { similaritiesOf, type Profiles, type Similarities } from '../../../methods/recommend/profiles.ts';
import {
  rankBatch,
  selectRankings,
  type Batch,
  type Ordering,
  type Rankings,
  type ScorePois,
} from '../../../methods/recommend/rank.ts';
import { arrivalsOf, distinctCases, scorerAfresh } from '../../../methods/recommend/run-method.ts';
import { poiCountOf, type TrainingData, type Visits } from '../../../methods/recommend/training.ts';
import { batchVotes, type Electorate } from '../../../methods/recommend/votes.ts';
import type { Control } from '../../core/control.ts';
import { inSharedMemory } from '../../core/shared-memory.ts';
import type { Advice } from './recommender.ts';

/** Its parsers are loaded only when needed. */
export const readCases: typeof import('../../../import/test-cases.ts').readCases = async (request) =>
  (await import('../../../import/test-cases.ts')).readCases(request);

/** A stage's result, with its key. */
export interface Keyed<Data> {
  key: string;
  data: Data;
}

/** Gives the object that this thread had under a key before, so that what was derived from it is found again. */
function residence<Data extends Visits>(): (keyed: Keyed<Data>) => Data {
  // Enough for the folds of one trial.
  const known = new LRUCache<string, Data>({ max: 6 });
  return ({ key, data }) => known.get(key) ?? (known.set(key, data), data);
}

/** Apart, since a trial has one of each for every fold. */
const [residentTraining, residentVisits] = [residence<TrainingData>(), residence<Visits>()];

export interface Run extends Omit<Training, 'data' | 'checkpoint'> {
  method: string;
  training: Keyed<TrainingData>;
  thinning?: Thinning;
  model?: unknown;
}

const trainingOf = ({ training, settings, seed, holdsAnswers }: Run, control?: Control): Training => ({
  data: residentTraining(training),
  settings,
  seed,
  holdsAnswers,
  checkpoint: control?.checkpoint ?? (() => {}),
});

/** The data holds the answers and the method cannot leave them out itself, so each query needs a run of its own. */
export const runsAfresh = ({ leaveOneOut }: Method, holdsAnswers: boolean): boolean =>
  holdsAnswers && leaveOneOut !== 'itself';

export async function fit(run: Run, control: Control): Promise<unknown> {
  const method = methods[run.method];
  const model = await method.fit!(trainingOf(run, control));
  // Shared memory cannot be stored.
  return method.keepsModel ? model : inSharedMemory(model);
}

export async function compare(run: Run & { batch: Batch }, control: Control): Promise<unknown> {
  const training = trainingOf(run, control);
  const arrivals = arrivalsOf(training.data, distinctCases(run.batch).cases, run.thinning);
  return inSharedMemory(await methods[run.method].compare!(training, arrivals, run.model));
}

export async function rank(
  run: Run & { batch: Batch; ordering: Ordering; comparison?: unknown },
  control?: Control,
): Promise<Rankings> {
  const { model, comparison } = run;
  const { cases: batch, queryOfCase, caseOfQuery } = distinctCases(run.batch);
  const { ids } = run.ordering;
  const ordering = { ...run.ordering, ids: ids && Array.from(queryOfCase, (query) => ids[query]) };
  const [method, training] = [methods[run.method], trainingOf(run, control)];
  const arrivals = arrivalsOf(training.data, batch, run.thinning);
  const ranked = (score: ScorePois): Rankings =>
    selectRankings(rankBatch(training.data, batch, ordering, score, control?.checkpoint), caseOfQuery);
  if (!runsAfresh(method, training.holdsAnswers)) {
    const scorer = method.scorer(training, arrivals, model, comparison);
    return ranked((query, scores) => scorer.score(query, scores));
  }
  const found: Float64Array[] = [];
  for (const traveller of arrivals.travellers) {
    control?.checkpoint(found.length / batch.user.length);
    const scores = new Float64Array(poiCountOf(training.data, batch.city));
    (await scorerAfresh(method, training, batch.city, traveller)).score(0, scores);
    found.push(scores);
  }
  return ranked((query, scores) => scores.set(found[query]));
}

export async function advise(run: Run & { arrival: Arrival }, control?: Control): Promise<Advice> {
  const [method, training] = [methods[run.method], trainingOf(run, control)];
  const { city } = run.arrival;
  const traveller = travellerOf(training.data, run.arrival, run.thinning);
  const arrivals = { city, travellers: [traveller] };
  const scorer: Scorer = runsAfresh(method, training.holdsAnswers)
    ? await scorerAfresh(method, training, city, traveller)
    : method.scorer(training, arrivals, run.model, await method.compare?.(training, arrivals, run.model));
  const scores = new Float64Array(poiCountOf(training.data, city));
  scorer.score(0, scores);
  return { scores, signals: scorer.explain?.(0) };
}

/** How an electorate's users are compared: by their profiles, or by chance. */
export type Likeness = { profiles: Profiles; metric: Params['metric'] } | { ids: string[]; seed: number };

export const similaritiesBy = (likeness: Likeness, voterCount: number): Similarities =>
  'ids' in likeness
    ? randomSimilarities(likeness.ids, likeness.seed)
    : similaritiesOf(likeness.profiles, likeness.metric, voterCount);

export const findNeighbours = (
  { likeness, search }: { likeness: Likeness; search: NeighbourSearch },
  control?: Control,
): Lists =>
  inSharedMemory(nearestUsers(similaritiesBy(likeness, search.userCount), search, control?.checkpoint));

interface Poll extends Pick<Params, 'ns' | 'selfNeighbour'> {
  visits: Keyed<Visits>;
  batch: Batch;
  ordering: Ordering;
  electorates: Electorate[];
  neighbours: (Lists | undefined)[];
}

export function rankByVotes(
  { visits, batch, ordering, electorates, neighbours, ...rules }: Poll,
  control?: Control,
): Rankings {
  const data = residentVisits(visits);
  return rankBatch(
    data,
    batch,
    ordering,
    batchVotes(data, electorates, neighbours, rules),
    control?.checkpoint,
  );
}
