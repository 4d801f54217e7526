// What the ATCF items need of a corpus, and which of its cities and pairs they show.
import type { PairChoice } from '../../../../../shared/api/lab.ts';
import { param, UserError, worded } from '../../../../../shared/errors.ts';
import type { Params } from '../../../../../shared/parameters/index.ts';
import type { Electorate } from '../../../../methods/recommend/votes.ts';
import { listCities, type City } from '../../../../workspace/cities.ts';
import type { Job } from '../../../core/job.ts';
import { clustersStage } from '../../../corpus/places/mining.ts';
import { listPairs, type CityPair } from '../../../corpus/pairs.ts';
import { electoratesStage } from '../../../recommend/recommenders/votes.ts';
import { openTrial } from '../../../recommend/trial.ts';
import { vocabularyStage } from '../../../corpus/vocabulary.ts';

export const NO_TAGS = 'Its photos have no tags, and LDA and ATCF learn their topics from tags.';

/** Largest first. */
export function requireCities({ workspace }: Job): City[] {
  const cities = listCities(workspace).sort((a, b) => b.photos - a.photos);
  if (cities.length === 0) throw new UserError('It has no geo-tagged photos. Import some first.');
  return cities;
}

async function citiesWhere(job: Job, holds: (city: City) => Promise<boolean>): Promise<City[]> {
  const cities = requireCities(job);
  const held = await Promise.all(cities.map(holds));
  return cities.filter((_, at) => held[at]);
}

const taggedCities = (job: Job, params: Params): Promise<City[]> =>
  citiesWhere(job, async (city) => (await job.get(vocabularyStage(city, params))).tagNames.length > 0);

/** Those of the paper's four that this corpus can feed. */
export async function paperMethods(job: Job, params: Params): Promise<string[]> {
  return (await taggedCities(job, params)).length > 0 ? ['po', 'cf', 'lda', 'atcf'] : ['po', 'cf'];
}

export async function requireTags(job: Job, params: Params): Promise<City[]> {
  const cities = await taggedCities(job, params);
  if (cities.length === 0) throw new UserError(NO_TAGS);
  return cities;
}

export async function requirePois(job: Job, params: Params): Promise<City[]> {
  const cities = await citiesWhere(
    job,
    async (city) => (await job.get(clustersStage(city, params))).lat.length > 0,
  );
  if (cities.length === 0)
    throw new UserError(
      worded`No place has enough tagged photos to be a POI. Lower ${param('minPhotos')} or ${param('minUsers')}.`,
    );
  return cities;
}

/** The cities of photos with their owners' tags, whose POIs are mined. */
export async function requireMining(job: Job, params: Params): Promise<City[]> {
  const cities = (await requirePois(job, params)).filter(({ isVisitLog }) => !isVisitLog);
  if (cities.length === 0)
    throw new UserError(
      'It is a visit log, whose POIs are given and whose only tags are their categories. This needs photos with their own positions and tags.',
    );
  return cities;
}

/** The paper's own city where the corpus has it, and else the first. */
export const likeThePaper = (cities: City[], name: string): City =>
  cities.find((city) => city.name === name) ?? cities[0];

export async function requirePairs(job: Job, params: Params): Promise<CityPair[]> {
  return (await listPairs(job, params, (await openTrial(job, params)).cities)).pairs;
}

/** Under the paper's protocol each pair has one. */
export const electoratesOf = async (job: Job, params: Params, pair?: PairChoice): Promise<Electorate[]> =>
  job.get(electoratesStage(await openTrial(job, params, { pair })));

export async function largestPair(job: Job, params: Params): Promise<PairChoice> {
  const pairs = await requirePairs(job, params);
  const { source, target } = pairs.reduce((largest, pair) =>
    pair.users.length > largest.users.length ? pair : largest,
  );
  return { source: source.key, target: target.key };
}
