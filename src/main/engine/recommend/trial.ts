// A trial is the queries that one set of parameters makes of the corpus, and the folds that methods train on for them.
import type { PairChoice } from '../../../shared/api/lab.ts';
import { param, UserError, worded, type Wording } from '../../../shared/errors.ts';
import { measureKinds, parseMeasure } from '../../../shared/measures.ts';
import { corpusParameters } from '../../../shared/parameters/corpus.ts';
import { changedParams, type ParameterName, type Params } from '../../../shared/parameters/index.ts';
import { formatCount } from '../../../shared/wording.ts';
import { hasUploadTimes } from '../../methods/city-photos.ts';
import { batchesOf, queriesOf, type FoldBatch, type Queries } from '../../methods/evaluate/queries.ts';
import type { Reach } from '../../methods/recommend/rank.ts';
import { findCity, listCities, type City } from '../../workspace/cities.ts';
import { deferred } from '../core/deferred.ts';
import { allOf, stage, type Context, type Stage } from '../core/stage.ts';
import { listPairs } from '../corpus/pairs.ts';
import { photosStage } from '../corpus/photos.ts';
import { poisStage } from '../corpus/places/mining.ts';
import { cityVisitsStages, type Fold } from './folds.ts';
import { userNumbersStage } from './numbering.ts';
import { splitOf } from './splits.ts';

/** Lists are kept this long at least, so that the usual measures share one ranking. */
const USUAL_DEPTH = 30;

const UPLOAD_NOTE = 'Dates are those of upload, not of the visit.';

interface NumberedPair {
  source: number;
  target: number;
}

export interface TrialQueries extends Queries {
  /** Under the paper's task, also those that have no query. */
  pairs: NumberedPair[];
  /** Each query's user's id. */
  ids: string[];
  /** What a reader must know of how they came about. */
  notes: string[];
}

export interface Trial {
  params: Params;
  /** All of the corpus's, in the order of their numbers. */
  cities: City[];
  whole: Fold;
  /** Under `split=loo` the one fold is the whole corpus, and a method must leave each query's case out. */
  folds: Fold[];
  queries: Stage<TrialQueries>;
  batches: Stage<FoldBatch[]>;
  reach: Reach;
  /** The numbers of a source and a target city, if it asks only from one to the other. */
  only?: [number, number];
}

export interface TrialRequest {
  /** Only the queries from one city to another. */
  pair?: PairChoice;
  /** Those that will be scored, since some need more of each list than others. */
  measures?: string[];
}

export function reachOf(names: string[]): Reach {
  const measures = names.map(parseMeasure);
  return {
    depth: Math.max(USUAL_DEPTH, ...measures.map(({ n }) => n ?? 0)),
    everyHit: measures.some(({ kind, n }) => n === undefined && measureKinds[kind].plainCut === 'end'),
  };
}

type NoteSettings = Pick<Params, 'seen' | 'seenOrder'>;

function notesOn(
  queries: Queries,
  { seen, seenOrder }: NoteSettings,
  cutoff: number | undefined,
  unmined: number,
): string[] {
  const { sourceHidden, seenByChance, user } = queries;
  const byChance = seenOrder === 'chance' || seenByChance === user.length;
  const exceptions =
    seenByChance > 0
      ? `, but by chance in the ${formatCount(seenByChance)} of ${formatCount(user.length)} queries where times do not tell`
      : '';
  return [
    cutoff !== undefined &&
      `The cut-off is ${new Date(cutoff * 1000).toISOString().slice(0, 16).replace('T', ' ')} UTC.`,
    sourceHidden > 0 &&
      `Left out, since their source city is hidden too: ${formatCount(sourceHidden)} queries.`,
    seen > 0 &&
      (byChance ? 'The POIs seen are chosen by chance.' : `The POIs seen are the first ones${exceptions}.`),
    unmined > 0 &&
      `No method trains on the ${unmined === 1 ? 'city' : `${unmined} cities`} whose POIs this descriptor cannot find.`,
  ].filter((note) => typeof note === 'string');
}

export function trialOf(
  cities: City[],
  params: Params,
  only?: Trial['only'],
  measures: string[] = [],
): Trial {
  const whole = { cities };
  const { evidence, questions, pairs, hidden, folds } = splitOf(whole, params);
  const queries = stage({
    name: 'queries',
    params,
    inputs: {
      evidence,
      pairs,
      photos: allOf(
        params.seen > 0 || params.split === 'time' ? cities.map((city) => photosStage(city, params)) : [],
      ),
      questions,
      hidden,
      users: userNumbersStage(cities, params),
      mined: allOf(cityVisitsStages(whole, params)),
      pois: deferred(cities.map((city) => poisStage(city, params))),
    },
    scope: only,
    async compute({ users, mined, photos, ...inputs }, settings, { get }) {
      const isChosen = ({ source, target }: NumberedPair): boolean =>
        !only || (source === only[0] && target === only[1]);
      const chosen = inputs.questions.filter(isChosen);
      const needed = only ?? (chosen.length > 0 ? chosen.map(({ source }) => source) : [...mined.keys()]);
      const unmined = needed.find((city) => mined[city]?.isUnmined);
      // Mining it fails, and says why.
      if (unmined !== undefined) await get(inputs.pois[unmined]);
      const found = queriesOf(inputs.evidence, chosen, inputs.hidden, users.all.names, settings);
      return {
        ...found,
        pairs: (inputs.pairs[0] ?? askedPairs(found))
          .filter(isChosen)
          .map(({ source, target }) => ({ source, target })),
        ids: Array.from(found.user, (user) => users.all.names[user]),
        notes: [
          ...notesOn(found, settings, inputs.evidence.cutoff, mined.filter((city) => city.isUnmined).length),
          ...(photos.some(hasUploadTimes) ? [UPLOAD_NOTE] : []),
        ],
      };
    },
  });
  const foldCount = folds.length;
  const batches = stage({
    name: 'batches',
    params,
    inputs: { queries },
    scope: foldCount,
    compute: (inputs) => batchesOf(inputs.queries, foldCount),
  });
  return { params, cities, whole, folds, queries, batches, reach: reachOf(measures), only };
}

/** Without the limit of `fewerThan`, a trial has the same folds and more queries. */
export const withAllUsers = ({ cities, params, only, reach }: Trial): Trial => ({
  ...trialOf(cities, { ...params, fewerThan: 0 }, only),
  reach,
});

function pairRule(params: Params): Wording {
  const filters = Object.keys(changedParams(params)).filter((name) => name in corpusParameters);
  const named = filters.flatMap((name, at) => [at > 0 ? ', ' : '', param(name as ParameterName)]);
  const remedy = filters.length > 0 ? worded`loosen the filters (${named})` : 'import more photos';
  return worded`${params.pairUsers} users who have ${params.userPhotos} or more tagged photos in each. Lower ${param('pairUsers')} or ${param('userPhotos')}, or ${remedy}.`;
}

/** Says why if the corpus has no pair, or not this one. */
export async function openTrial(
  context: Context,
  params: Params,
  { pair, measures }: TrialRequest = {},
): Promise<Trial> {
  const cities = listCities(context.workspace);
  if (cities.length < 2) throw new UserError('Evaluation needs photos from at least two cities.');
  const [source, target] = pair ? [findCity(cities, pair.source), findCity(cities, pair.target)] : [];
  if (pair && source === target) throw new UserError('A pair needs two different cities.');
  if (params.task === 'pairs') {
    const { pairs } = await listPairs(context, params, cities);
    if (!pair && pairs.length === 0) throw new UserError(worded`No two cities share ${pairRule(params)}`);
    if (pair && !pairs.some((each) => each.source === source && each.target === target))
      throw new UserError(worded`${source!.name} and ${target!.name} do not share ${pairRule(params)}`);
  }
  return trialOf(cities, params, pair && [cities.indexOf(source!), cities.indexOf(target!)], measures);
}

/** The trial's queries, or why it has none. */
export async function requireQueries({ get }: Context, { queries, params }: Trial): Promise<TrialQueries> {
  const found = await get(queries);
  if (found.user.length > 0) return found;
  const late = params.split === 'time' ? worded`, or choose an earlier ${param('cutoff')}` : '';
  if (params.split === 'given')
    throw new UserError(
      worded`None of the given cases makes a query. Check ${param('cases')}, ${param('task')} and ${param('seen')}.`,
    );
  throw new UserError(
    params.task === 'away'
      ? worded`No city has ${params.cityCases} visitors from elsewhere with ${params.casePois} or more POIs each. Lower ${param('cityCases')}, ${param('casePois')} or ${param('seen')}${late}.`
      : worded`No user of these pairs has a POI to find in the target city. Raise ${param('epsilon')}, or lower ${param('minPhotos')}, ${param('minUsers')} or ${param('seen')}${late}.`,
  );
}

/** The ordered pairs of cities that have queries, with how many. */
export function askedPairs({ source, target }: Queries): (NumberedPair & { queries: number })[] {
  const grouped = Map.groupBy(source.keys(), (query) => `${source[query]} ${target[query]}`);
  return Array.from(grouped.values(), (own) => ({
    source: source[own[0]],
    target: target[own[0]],
    queries: own.length,
  }));
}
