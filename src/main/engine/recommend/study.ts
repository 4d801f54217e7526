// A study is a set of parameters on some city pairs. Every method ranks the same queries from the same ballots.
import type { PairChoice } from '../../../shared/api/lab.ts';
import { UserError } from '../../../shared/errors.ts';
import { corpusParameters } from '../../../shared/parameters/corpus.ts';
import { changedParams, type Params } from '../../../shared/parameters/index.ts';
import { pairQueries, type PairQueries } from '../../methods/evaluate/queries.ts';
import type { Lists } from '../../methods/math/lists.ts';
import { ballotOf } from '../../methods/recommend/ballot.ts';
import { findCity, type City } from '../../workspace/cities.ts';
import { allOf, stage, type Stage, type Context } from '../core/stage.ts';
import { listPairs, type CityPair } from '../corpus/pairs.ts';
import { historiesStage } from '../corpus/places/histories.ts';

export interface Study {
  params: Params;
  cities: City[];
  pairs: CityPair[];
  /** One entry a pair, as in every stage of a study. */
  queries: Stage<PairQueries[]>;
  /** For each query, the POIs to rank, in the order that breaks ties. */
  ballots: Stage<Lists[]>;
}

export function studyOf(params: Params, cities: City[], pairs: CityPair[]): Study {
  const targets = allOf(pairs.map((pair) => historiesStage(pair.target, params)));
  const sources = allOf(pairs.map((pair) => historiesStage(pair.source, params)));
  const queries = stage({
    name: 'queries',
    params,
    inputs: { sources, targets },
    scope: params.userPhotos,
    compute: (histories, settings) =>
      pairs.map((pair, at) => pairQueries(pair, histories.sources[at], histories.targets[at], settings)),
  });
  const ballots = stage({
    name: 'ballot',
    params,
    inputs: { queries, targets },
    compute: (inputs, { ties, seed }) =>
      inputs.queries.map((pair, at) => ballotOf(pair, inputs.targets[at].visitors, ties, seed)),
  });
  return { params, cities, pairs, queries, ballots };
}

/** On one pair, or on all. Says why if there is none. */
export async function openStudy(context: Context, params: Params, choice?: PairChoice): Promise<Study> {
  const { cities, pairs } = await listPairs(context, params);
  const filters = Object.keys(changedParams(params)).filter((name) => name in corpusParameters);
  const remedy = filters.length > 0 ? `loosen the filters (${filters.join(', ')})` : 'import more photos';
  const rule = `${params.pairUsers} users who have ${params.userPhotos} or more tagged photos in each. Lower pairUsers or userPhotos, or ${remedy}.`;
  if (!choice) {
    if (pairs.length === 0)
      throw new UserError(
        cities.length < 2
          ? 'Evaluation needs photos from at least two cities.'
          : `No two cities share ${rule}`,
      );
    return studyOf(params, cities, pairs);
  }
  const [source, target] = [findCity(cities, choice.source), findCity(cities, choice.target)];
  if (source === target) throw new UserError('A pair needs two different cities.');
  const chosen = pairs.filter((pair) => pair.source === source && pair.target === target);
  if (chosen.length === 0) throw new UserError(`${source.name} and ${target.name} do not share ${rule}`);
  return studyOf(params, cities, chosen);
}
