// Ranks a city's POIs for someone who is in no evaluation: their tags are folded into a topic model
// with its topics fixed (section IV-C), and their nearest users vote (Eq. 9, 10).
import type { TopicModelName } from '../../../../shared/api/topics.ts';
import type { Reason } from '../../../../shared/api/traveller.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { foldTag } from '../../../methods/city-photos.ts';
import { indices, listAt, packLists } from '../../../methods/math/lists.ts';
import { deriveSeed } from '../../../methods/math/random.ts';
import { countProfiles } from '../../../methods/recommend/profiles.ts';
import { foldIn } from '../../../methods/topics/fold-in.ts';
import type { City } from '../../../workspace/cities.ts';
import type { Context } from '../../core/stage.ts';
import { historiesStage, usersStage } from '../../corpus/places/histories.ts';
import { topicsStage } from '../topics/models.ts';
import { vocabularyStage } from '../../corpus/vocabulary.ts';
import { TOPIC_UNITS } from '../topics/topic-report.ts';
import { reasonFor } from './reasons.ts';
import { votersOf } from './voters.ts';

/** One draw over a handful of tags is mostly chance, so a small album is repeated up to this many tokens. */
const LEAST_TOKENS = 200;
/** More than this are thinned evenly: the profile no longer changes, and the wait would grow. */
const MOST_PHOTOS = 2000;

export interface Newcomer {
  /** Each photo's tags. Typed tags are one photo. */
  photos: string[][];
  /** The city whose topics describe them, and whose visitors vote. By default the target itself. */
  from?: City;
  /** Their id, if the corpus has them: they do not vote for themselves. */
  user?: string;
}

export interface NewcomerRanking {
  /** Indices into `poisStage` and `namedPois`, the best first. */
  order: number[];
  /** By POI index. */
  votes: number[];
  /** Absent if none of their tags is in the vocabulary; the order is then popularity's. */
  reason?: Reason;
  unknownTags: string[];
}

/** By votes, then by visitors other than the traveller, then by size. */
export async function rankByVotes(
  { get }: Context,
  params: Params,
  city: City,
  reason?: Reason,
  user?: string,
): Promise<Omit<NewcomerRanking, 'unknownTags'>> {
  const [{ visits, visitors }, { users }] = await Promise.all([
    get(historiesStage(city, params)),
    get(usersStage(city, params)),
  ]);
  const others = visitors.slice();
  if (users.includes(user!)) for (const poi of listAt(visits, users.indexOf(user!))) others[poi]--;
  const votes = Array.from(visitors, () => 0);
  for (const { visited } of reason?.neighbours ?? []) for (const number of visited) votes[number - 1]++;
  const order = [...indices(votes.length)].sort((a, b) => votes[b] - votes[a] || others[b] - others[a]);
  return { order, votes, reason };
}

/** Each tag's numbers in a vocabulary: as typed, else as Flickr stores it ("Big Ben" is "bigben"), else word by word. */
export function lookUpTags(tags: string[], tagNames: string[]): Map<string, number[]> {
  const numbers = new Map(tagNames.map((tag, number) => [tag, number]));
  const lookUp = (tag: string): number[] => {
    const words = foldTag(tag).split(/[^\p{L}\p{M}\p{N}]+/u);
    const whole = numbers.get(foldTag(tag)) ?? numbers.get(words.join(''));
    return whole === undefined ? words.flatMap((word) => numbers.get(word) ?? []) : [whole];
  };
  return new Map([...new Set(tags)].map((tag) => [tag, lookUp(tag)]));
}

export async function rankForNewcomer(
  context: Context,
  params: Params,
  city: City,
  newcomer: Newcomer,
  model: TopicModelName = 'atcf',
): Promise<NewcomerRanking> {
  const { from: source = city, user } = newcomer;
  const { tagNames } = await context.get(vocabularyStage(source, params));
  const known = lookUpTags(newcomer.photos.flat(), tagNames);
  const unknownTags = [...known.keys()].filter((tag) => known.get(tag)!.length === 0);
  if (unknownTags.length === known.size)
    return { ...(await rankByVotes(context, params, city, undefined, user)), unknownTags };

  const photos = newcomer.photos
    .map((tags) => [...new Set(tags.flatMap((tag) => known.get(tag)!))].sort((a, b) => a - b))
    .filter((tags) => tags.length > 0)
    .filter((_, photo, { length }) => photo % Math.ceil(length / MOST_PHOTOS) === 0);
  const album = Array.from({ length: Math.ceil(LEAST_TOKENS / photos.flat().length) }, () => photos).flat();
  const unit = TOPIC_UNITS[model];
  const [fitted, voters] = await Promise.all([
    context.get(topicsStage[unit](source, params)),
    votersOf(context, params, source, city, user),
  ]);
  const corpus = {
    vocabularySize: tagNames.length,
    authorCount: 1,
    author: new Int32Array(album.length),
    tags: packLists(album),
  };
  const own = foldIn(fitted, corpus, { unit, seeds: [deriveSeed(params.seed, 'newcomer')] });
  const { topics, authorTopics } = fitted;
  const rows = Array.from(voters.sourceUser, (author) =>
    authorTopics.subarray(author * topics, (author + 1) * topics),
  );
  const profiles = countProfiles([...rows, own], topics);
  const reason = await reasonFor(context, params, model, { source, voters, profiles, asker: rows.length });
  return { ...(await rankByVotes(context, params, city, reason, user)), unknownTags };
}
