// Each method's ranking for one traveller: the evaluation's own if they are one of its queries.
import type { Reason } from '../../../../shared/api/traveller.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { descendingOrder, lengthOf, listAt } from '../../../methods/math/lists.ts';
import type { Chances } from '../../../methods/recommend/kindred/chances.ts';
import type { Profiles } from '../../../methods/recommend/profiles.ts';
import type { City } from '../../../workspace/cities.ts';
import type { Context } from '../../core/stage.ts';
import { recommenders } from '../recommenders/index.ts';
import { kindredChances } from '../recommenders/kindred.ts';
import { historiesStage, usersStage } from '../../corpus/places/histories.ts';
import { topicSource, visitSource, type ProfileSource } from '../recommenders/profiles.ts';
import type { Study } from '../study.ts';
import { vocabularyStage } from '../../corpus/vocabulary.ts';
import { TOPIC_UNITS } from '../topics/topic-report.ts';
import { lookUpTags, rankByVotes, rankForNewcomer, type Newcomer } from './newcomer.ts';
import { isVoting, reasonFor } from './reasons.ts';
import { votersOf } from './voters.ts';

export interface Advice {
  /** POI indices, the best first. */
  order: ArrayLike<number>;
  reason?: Reason;
  unknownTags?: string[];
  lifts?: Chances['lifts'];
}

/** `study` has one pair. */
export async function adviseQuery(
  context: Context,
  study: Study,
  query: number,
  method: string,
): Promise<Advice> {
  const {
    params,
    pairs: [pair],
  } = study;
  const [[rankings], [voters]] = await Promise.all([
    context.get(recommenders[method].rank(study)),
    context.get(study.queries),
  ]);
  const order = listAt(rankings, query);
  if (method === 'kindred') {
    const asker = { user: voters.users[voters.asking[query]], seen: [...listAt(voters.seen, query)] };
    return { order, lifts: (await kindredChances(context, pair.target, params, asker)).lifts };
  }
  if (!isVoting(method)) return { order };
  const read = async <Result>({ stageOf, profilesOf }: ProfileSource<Result>): Promise<Profiles> =>
    profilesOf(await context.get(stageOf(pair, study)), voters.sourceUser);
  const profiles = await (method === 'cf' ? read(visitSource) : read(topicSource(TOPIC_UNITS[method])));
  const comparison = { source: pair.source, voters, profiles, asker: voters.asking[query] };
  return { order, reason: await reasonFor(context, params, method, comparison) };
}

async function adviseByVisits(
  context: Context,
  params: Params,
  city: City,
  { from: source, user }: Newcomer,
): Promise<Advice | undefined> {
  if (!source || user === undefined) return undefined;
  const own = (await context.get(usersStage(source, params))).users.indexOf(user);
  const { visits, visitors } = await context.get(historiesStage(source, params));
  if (own < 0 || lengthOf(visits, own) === 0) return undefined;
  const voters = await votersOf(context, params, source, city, user);
  const profiles = visitSource.profilesOf(
    { visits, poiCount: visitors.length },
    Int32Array.from([...voters.sourceUser, own]),
  );
  const reason = await reasonFor(context, params, 'cf', {
    source,
    voters,
    profiles,
    asker: voters.users.length,
  });
  return rankByVotes(context, params, city, reason, user);
}

async function adviseByKindred(
  context: Context,
  params: Params,
  city: City,
  { user, photos }: Newcomer,
): Promise<Advice> {
  const { tagNames } = await context.get(vocabularyStage(city, params));
  // A tag that no photo has may still be a visit log's category.
  const tags = [...lookUpTags(user === undefined ? photos.flat() : [], tagNames)].flatMap(([typed, known]) =>
    known.length > 0 ? known.map((tag) => tagNames[tag]) : [typed],
  );
  const { scores, lifts } = await kindredChances(context, city, params, { user, tags });
  return { order: descendingOrder(scores), lifts };
}

/** Undefined if the method has nothing to go on. */
export async function adviseNewcomer(
  context: Context,
  params: Params,
  city: City,
  newcomer: Newcomer,
  method: string,
): Promise<Advice | undefined> {
  if (method === 'po') return rankByVotes(context, params, city, undefined, newcomer.user);
  if (method === 'kindred') return adviseByKindred(context, params, city, newcomer);
  if (method === 'cf') return adviseByVisits(context, params, city, newcomer);
  return method === 'lda' || method === 'atcf'
    ? rankForNewcomer(context, params, city, newcomer, method)
    : undefined;
}
