// One traveller's lists beside the truth: the ATCF paper's Table VI and Figure 13.
import type { MethodList, Recommendation } from '../../../../shared/api/traveller.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { scorer } from '../../../methods/evaluate/measures.ts';
import { listAt } from '../../../methods/math/lists.ts';
import { stopList } from '../../../methods/topics/stop-tags.ts';
import type { City } from '../../../workspace/cities.ts';
import { methodStyles } from '../evaluate.ts';
import type { Job } from '../../core/job.ts';
import type { Context } from '../../core/stage.ts';
import { namedPois } from '../../corpus/places/named-pois.ts';
import { methodNames } from '../recommenders/index.ts';
import { historiesStage, usersStage } from '../../corpus/places/histories.ts';
import { adviseNewcomer, adviseQuery, type Advice } from './advice.ts';
import { settleJourney, type Journey, type JourneyRequest } from './journey.ts';
import { studyNotes } from '../../corpus/study-notes.ts';

const TAGS_SHOWN = 12;
const PHOTOS_SHOWN = 4;
/** A result that comes sooner than this is sent whole. */
const PARTIAL_AFTER_MS = 250;

const numbered = (pois: ArrayLike<number>): number[] => Array.from(pois, (poi) => poi + 1);

async function visitsOf({ get }: Context, params: Params, city: City, user?: string): Promise<number[]> {
  const number = (await get(usersStage(city, params))).users.indexOf(user!);
  return number < 0 ? [] : numbered(listAt((await get(historiesStage(city, params))).visits, number));
}

async function tripOf(
  context: Context,
  params: Params,
  { city, from, user, asked }: Journey,
): Promise<Pick<Recommendation, 'truth' | 'seen'>> {
  if (asked) {
    const [{ truth, seen }] = await context.get(asked.study.queries);
    return { truth: numbered(listAt(truth, asked.query)), seen: numbered(listAt(seen, asked.query)) };
  }
  // With no source city the topics are the target's own, which were learnt partly from this user's trip.
  const truth = from ? await visitsOf(context, params, city, user) : [];
  return { truth: truth.length > 0 ? truth : undefined, seen: [] };
}

async function pastOf(
  context: Context,
  params: Params,
  { from, user, photos }: Journey,
): Promise<Recommendation['past']> {
  const isStopped = stopList(params.stopTags, params.keepTags);
  const pois = from && user !== undefined ? await namedPois(context, from, params) : [];
  const tagged = photos.filter(({ tags }) => tags.length > 0);
  return {
    tags: [
      ...Map.groupBy(
        photos.flatMap(({ tags }) => tags),
        (tag) => tag,
      ),
    ]
      .filter(([tag]) => !isStopped(tag))
      .map(([tag, uses]) => ({ tag, count: uses.length }))
      .sort((a, b) => b.count - a.count)
      .slice(0, TAGS_SHOWN),
    pois: from ? (await visitsOf(context, params, from, user)).map((number) => pois[number - 1].name) : [],
    photoCount: user === undefined ? 0 : photos.length,
    photos:
      user === undefined ? [] : tagged.filter((_, at) => at % Math.ceil(tagged.length / PHOTOS_SHOWN) === 0),
  };
}

function notesOf(
  params: Params,
  { city, from, user, asked }: Journey,
  advice: (Advice | undefined)[],
): string[] {
  if (asked) return studyNotes(params, [from!, city], { source: from!.key, target: city.key });
  const source = (from ?? city).name;
  const folded = advice.findLast((each) => each?.unknownTags);
  const { unknownTags = [], reason } = folded ?? {};
  return [
    `A new traveller: the tags are folded into the topics of ${source}.`,
    folded && !reason && `Until a tag is in that vocabulary, the lists are popularity’s.`,
    unknownTags.length > 0 &&
      reason &&
      user === undefined &&
      `Not in that vocabulary: ${unknownTags.join(', ')}.`,
    reason?.candidates === 0 &&
      `Nobody has enough photos in ${source} and a visit in ${city.name} to vote, so the lists are popularity’s.`,
  ].filter((note) => typeof note === 'string');
}

export async function recommend(
  job: Job<Recommendation>,
  request: JourneyRequest & { top: number; methods?: string[] },
): Promise<Recommendation> {
  const { params, top } = request;
  const styles = methodStyles(methodNames(request.methods));
  const journey = await settleJourney(job, request);
  const { city, from, user, asked } = journey;
  const [pois, { truth, seen }, past] = await Promise.all([
    namedPois(job, city, params),
    tripOf(job, params, journey),
    pastOf(job, params, journey),
  ]);
  if (pois.length === 0)
    throw new UserError(`${city.name} has no POIs to recommend. Lower minPhotos or minUsers.`);

  const methods = Object.keys(styles);
  const advice = methods.map((): Advice | undefined => undefined);
  const listOf = (method: string, { order, reason, lifts }: Advice): MethodList => {
    const ranking = numbered(order).slice(0, top);
    const hits = truth && Int32Array.from(ranking.keys()).filter((rank) => truth.includes(ranking[rank]));
    const score = hits && scorer(`map@${top}`)(hits, hits.length, truth.length);
    const factors =
      lifts &&
      ranking.map((poi) => ({
        alike: lifts.alike[poi - 1],
        tags: lifts.tags[poi - 1],
        company: lifts.company[poi - 1],
      }));
    return { method, ...styles[method], ranking, hits: hits?.length, score, reason, factors };
  };
  const soFar = (): Recommendation => ({
    city: city.name,
    from: from?.name,
    user,
    top,
    pois,
    truth,
    seen,
    lists: advice.flatMap((each, at) => (each ? listOf(methods[at], each) : [])),
    past,
    notes: notesOf(params, journey, advice),
  });

  const newcomer = { from, user, photos: journey.photos.map(({ tags }) => tags) };
  const timer = setInterval(() => advice.some(Boolean) && job.partial(soFar), PARTIAL_AFTER_MS);
  await Promise.all(
    methods.map(async (method, at) => {
      advice[at] = await (asked
        ? adviseQuery(job, asked.study, asked.query, method)
        : adviseNewcomer(job, params, city, newcomer, method));
    }),
  ).finally(() => clearInterval(timer));
  return soFar();
}
