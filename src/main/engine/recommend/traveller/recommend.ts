// One traveller's lists beside the truth: the ATCF paper's Table VI and Figure 13.
import type { MethodList, Recommendation } from '../../../../shared/api/traveller.ts';
import { param, UserError, worded } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { sentence } from '../../../../shared/wording.ts';
import { scorer } from '../../../methods/evaluate/measures.ts';
import { listAt } from '../../../methods/math/lists.ts';
import { stopList } from '../../../methods/topics/stop-tags.ts';
import type { City } from '../../../workspace/cities.ts';
import type { Job } from '../../core/job.ts';
import type { Context } from '../../core/stage.ts';
import { namedPois } from '../../corpus/places/named-pois.ts';
import { forEachMethod, leftOutNotes, methodNames, methodStyles } from '../recommenders/index.ts';
import { historiesStage, usersStage } from '../../corpus/places/histories.ts';
import { listFor, type Listed } from './advice.ts';
import { settleJourney, type JourneyRequest, type SettledJourney } from './journey.ts';
import { trialNotes } from '../../corpus/trial-notes.ts';

const TAGS_SHOWN = 12;
const PHOTOS_SHOWN = 4;
/** A result that comes sooner than this is sent whole. */
const PARTIAL_AFTER_MS = 250;

const numbered = (pois: ArrayLike<number>): number[] => Array.from(pois, (poi) => poi + 1);

async function visitsOf({ get }: Context, params: Params, city: City, user?: string): Promise<number[]> {
  const number = (await get(usersStage(city, params))).users.indexOf(user!);
  return number < 0 ? [] : numbered(listAt((await get(historiesStage(city, params))).visits, number));
}

async function truthOf(
  context: Context,
  { params, whole, city, source, id, asked }: SettledJourney,
): Promise<number[] | undefined> {
  if (asked) return numbered(listAt((await context.get(asked.trial.queries)).truth, asked.query));
  // With no source city the topics are the target's own, which were learnt partly from this user's photos there.
  const truth = source < 0 ? [] : await visitsOf(context, params, whole.cities[city], id);
  return truth.length > 0 ? truth : undefined;
}

async function pastOf(
  context: Context,
  { params, whole, source, id: user, album: photos }: SettledJourney,
): Promise<Recommendation['past']> {
  const from = whole.cities[source];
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

async function notesOn(
  { get }: Context,
  { params, whole, city, source, id, asked }: SettledJourney,
): Promise<string[]> {
  const [from, to] = [whole.cities[source], whole.cities[city]];
  if (asked)
    return [
      ...trialNotes(params, whole.cities, { source: from.key, target: to.key }),
      ...(await get(asked.trial.queries)).notes,
    ];
  return [
    id === undefined
      ? sentence(`A new traveller: the tags are folded into the topics of ${(from ?? to).name}`)
      : `No query of the evaluation: only the traveller’s own visits to ${to.name} are hidden.`,
  ];
}

export async function recommend(
  job: Job<Recommendation>,
  request: JourneyRequest & { top: number; methods?: string[] },
): Promise<Recommendation> {
  const { params, top } = request;
  const styles = methodStyles(methodNames(request.methods));
  const journey = await settleJourney(job, request);
  const [city, from] = [journey.city, journey.source].map((at) => journey.whole.cities[at]);
  const [pois, truth, past, notes] = await Promise.all([
    namedPois(job, city, params),
    truthOf(job, journey),
    pastOf(job, journey),
    notesOn(job, journey),
  ]);
  if (pois.length === 0)
    throw new UserError(
      worded`${city.name} has no POIs to recommend. Lower ${param('minPhotos')} or ${param('minUsers')}.`,
    );

  const methods = Object.keys(styles);
  const listed = new Map<string, Listed>();
  const listOf = (method: string): MethodList => {
    const { order, reason, signals } = listed.get(method)!;
    const ranking = numbered(order);
    const hits = truth && Int32Array.from(ranking.keys()).filter((rank) => truth.includes(ranking[rank]));
    return {
      method,
      ...styles[method],
      ranking,
      hits: hits?.length,
      score: hits && scorer(`map@${top}`)(hits, hits.length, truth.length),
      reason,
      signals: signals?.map(({ label, lifts }) => ({ label, lifts: Array.from(order, (poi) => lifts[poi]) })),
    };
  };
  const remarks = (): string[] =>
    [...Map.groupBy(methods, (method) => listed.get(method)?.remark)].flatMap(([remark, own]) =>
      remark ? `${own.map((method) => styles[method].label).join(', ')}: ${remark}` : [],
    );
  const soFar = (leftOut: Record<string, string> = {}): Recommendation => ({
    city: city.name,
    cityKey: city.key,
    from: from?.name,
    fromKey: from?.key,
    user: journey.id,
    top,
    pois,
    truth,
    seen: numbered(journey.seen),
    lists: methods.filter((method) => listed.has(method)).map(listOf),
    leftOut,
    past,
    notes: [...notes, ...remarks(), ...leftOutNotes(leftOut)],
  });

  const timer = setInterval(() => listed.size > 0 && job.partial(soFar), PARTIAL_AFTER_MS);
  const { leftOut } = await forEachMethod(job, methods, async (method) =>
    listed.set(method, await listFor(job, method, journey, top)),
  ).finally(() => clearInterval(timer));
  return soFar(leftOut);
}
