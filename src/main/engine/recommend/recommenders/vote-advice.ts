// One traveller's neighbours, their votes, and the topics or POIs that make them neighbours.
import type { Reason } from '../../../../shared/api/traveller.ts';
import { lengthOf, listAt } from '../../../methods/math/lists.ts';
import { Numbering } from '../../../methods/math/numbering.ts';
import { nearestUsers } from '../../../methods/recommend/neighbours.ts';
import { profileAt, sharedCoordinates, type Profiles } from '../../../methods/recommend/profiles.ts';
import { lookUpTags } from '../../../methods/recommend/stated-tags.ts';
import { cityOfPois, poiCountOf } from '../../../methods/recommend/training.ts';
import {
  ANYWHERE,
  electorateOf,
  voteCounter,
  votersCases,
  type Electorate,
} from '../../../methods/recommend/votes.ts';
import type { Context } from '../../core/stage.ts';
import { namedPois } from '../../corpus/places/named-pois.ts';
import { visitsStage } from '../folds.ts';
import { userNumbersStage } from '../numbering.ts';
import { topicListStage } from '../topics/topic-report.ts';
import { similaritiesBy } from './kernels.ts';
import { foldTopics, topicsAt, type Basis } from './likeness.ts';
import type { Advice, Journey } from './recommender.ts';
import { trained } from './trained.ts';
import { votersStage, votingFold } from './votes.ts';

const TOPICS_SHOWN = 5;
const TAGS_A_TOPIC = 6;
const SHARED_SHOWN = 3;

interface Coordinates extends Pick<Reason, 'profile'> {
  nameOf(coordinate: number): string;
  remark?: string;
}

async function poiCoordinates(
  context: Context,
  { params, fold }: Journey,
  { source, target, users, asking }: Electorate,
): Promise<Coordinates> {
  const data = await context.get(visitsStage(fold, params));
  // Only the asker's POIs are ever shared, so only their cities need names.
  const cities =
    source === ANYWHERE
      ? new Set(listAt(data.visits, users[asking[0]]).map((poi) => cityOfPois(data)[poi]))
      : [source];
  const names: string[] = [];
  for (const city of cities) {
    if (city === target) continue;
    const first =
      source === ANYWHERE ? data.cityStart[city] - (city > target ? poiCountOf(data, target) : 0) : 0;
    (await namedPois(context, fold.cities[city], params)).forEach(
      ({ name }, poi) => (names[first + poi] = name),
    );
  }
  return { nameOf: (poi) => names[poi] };
}

async function topicCoordinates(
  { get }: Context,
  { params, fold, photos, user }: Journey,
  model: NonNullable<Basis['topics']>,
  electorate: Electorate,
  profiles: Profiles,
): Promise<Coordinates> {
  const own = foldTopics(model, fold, params)[topicsAt(electorate)];
  const all = await get(topicListStage(own, params, { relevance: 1, top: TAGS_A_TOPIC }));
  const topics = profileAt(profiles, electorate.asking[0])
    .slice(0, TOPICS_SHOWN)
    .map(({ coordinate, share }) => ({ ...all[coordinate], share }));
  const city = fold.cities[electorate.source];
  const known = lookUpTags(
    user < 0 ? photos.flat() : [],
    new Numbering((await get(own.vocabulary)).tagNames),
  );
  const unknown = [...known.keys()].filter((tag) => known.get(tag)!.length === 0);
  return {
    nameOf: (topic) => String(all[topic].number),
    profile: {
      city: city?.name ?? 'all cities',
      cityKey: fold.holdout ? undefined : city?.key,
      model,
      topics,
    },
    remark:
      unknown.length > 0 && photos.length === 1
        ? `not among the tags of ${city.name}: ${unknown.join(', ')}.`
        : undefined,
  };
}

export async function adviseByVotes(context: Context, basis: Basis, given: Journey): Promise<Advice> {
  const { get } = context;
  const { whole, city, user, isQuery } = given;
  const params =
    user < 0 && given.params.history === 'all'
      ? { ...given.params, history: 'source' as const }
      : given.params;
  const fold = isQuery ? votingFold(given.fold, whole, params) : given.fold;
  const journey = { ...given, params, fold };
  const [data, votersOf, { all: ids }, liken] = await Promise.all([
    get(visitsStage(fold, params)),
    get(votersStage(fold, params)),
    get(userNumbersStage(fold.cities, params)),
    get(basis.likener(fold, params)),
  ]);
  const byPopularity = async (why: string): Promise<Advice> => ({
    ...(await trained('po').advise!(context, given)),
    remark: `${why}, so the list is popularity’s.`,
  });
  // With no city to come from, the city's own visitors are compared with the tags that the traveller shows.
  const source = params.history === 'all' ? ANYWHERE : given.source < 0 ? city : given.source;
  // Outside an evaluation all their photos are folded in, those without a position too.
  const asker = source === city || (basis.topics && !isQuery && source !== ANYWHERE) ? -1 : user;
  const voters = votersOf(source, city).filter((voter) => voter !== user || (isQuery && asker >= 0));
  if (voters.length === 0 && !isQuery)
    return byPopularity('nobody has enough photos and a visit there to vote');
  const electorate = electorateOf(source, city, voters, Int32Array.of(0), Int32Array.of(asker));
  const [row] = electorate.asking;
  const likeness = await liken(electorate, given.photos);
  const profiles = 'profiles' in likeness ? likeness.profiles : undefined;
  if (profiles && lengthOf(profiles, row) === 0 && !isQuery)
    return byPopularity(
      basis.topics
        ? 'none of the traveller’s tags is in the vocabulary'
        : 'the traveller has no visits to compare',
    );

  const similarities = similaritiesBy(likeness, voters.length);
  const neighbours = nearestUsers(similarities, {
    userCount: voters.length,
    asking: electorate.asking,
    depth: params.ns,
    includeSelf: params.selfNeighbour,
  });
  const scores = new Float64Array(poiCountOf(data, city));
  voteCounter(data, electorate, neighbours, params)(0, scores);
  if (!profiles) return { scores };

  const { nameOf, profile, remark } = basis.topics
    ? await topicCoordinates(context, journey, basis.topics, electorate, profiles)
    : await poiCoordinates(context, journey, electorate);
  const [alike, { cases, ofVoter }] = [new Float64Array(voters.length), votersCases(data, electorate)];
  similarities(row, alike);
  const reason = {
    candidates: voters.length - Number(row < voters.length && !params.selfNeighbour),
    profile,
    neighbours: Array.from(neighbours.items, (voter) => ({
      user: ids.names[voters[voter]],
      similarity: alike[voter],
      shares: sharedCoordinates(profiles, row, voter).slice(0, SHARED_SHOWN).map(nameOf),
      visited: Array.from(listAt(cases, ofVoter[voter]), (poi) => poi + 1),
    })),
  };
  return { scores, reason, remark };
}
