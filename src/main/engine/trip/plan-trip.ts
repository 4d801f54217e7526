// A traveller's day: what each POI is worth to them, and the walk that gathers most of it in the hours they have.
import type { Evidence, TripPlan, TripRequest } from '../../../shared/api/trip.ts';
import { formatMetres, formatMinutes, PACES, totalMinutes } from '../../../shared/itinerary.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { describeContext } from '../../../shared/travel-context.ts';
import { descendingOrder } from '../../methods/math/lists.ts';
import { ASSUMED_STAY_MINUTES, detoursOf, timetable } from '../../methods/routes/planning/timing.ts';
import type { Job } from '../core/job.ts';
import { VISIT_DEGREES } from '../../methods/trip/outings.ts';
import { cityOrLargest, openGuide, requirePositions } from './guide.ts';
import { companionsInfluence, interestInfluence, monthInfluence } from '../../methods/trip/influences.ts';
import { rankingInfluence } from './rankers.ts';
import { followPlan } from '../../methods/trip/follow-plan.ts';
import { tasteOf } from './taste.ts';
import { nameFinder, placeFinder } from './find-place.ts';
import type { Guide, GuidePoi } from '../../methods/trip/guide.ts';
import { holdsCheckIns } from '../../workspace/check-ins.ts';
import { corpusWords } from '../../../shared/check-ins.ts';
import { BY_NAME } from '../../../shared/user-state.ts';
import { counted, formatCount } from '../../../shared/wording.ts';

/** A stop that adds no more than this to the day lies on the way. */
const SLIGHT_METRES = 400;

const stopOf = ({ place, typicalStay }: GuidePoi): GuidePoi['place'] & Pick<GuidePoi, 'typicalStay'> => ({
  ...place,
  typicalStay,
});

/** The personal reasons, and its fame where that is a reason too or the only one. `detour` is in metres. */
function reasonsFor(
  { pois }: Guide,
  poi: number,
  checkIns: boolean,
  detour: number | undefined,
  personal: string[],
): string[] {
  const { visitors } = pois[poi];
  const rank = pois.filter((other) => other.visitors > visitors).length + 1;
  const seenBy = `${counted(visitors, 'traveller')} ${checkIns ? 'visited' : 'photographed'} it.`;
  if (rank === 1) return [...personal, `The most visited place here: ${seenBy}`];
  if (personal.length > 0) return personal;
  if (rank <= Math.max(3, pois.length / 4) || detour === undefined)
    return [`No. ${formatCount(rank)} of ${counted(pois.length, 'place')}: ${seenBy}`];
  const way =
    detour <= SLIGHT_METRES
      ? 'It fits in on your way'
      : `There is time for the ${formatMetres(detour)} that it adds`;
  return [`${way}, and ${seenBy}`];
}

function corpusEvidence({ hasClockTimes }: Guide, checkIns: boolean, stops: GuidePoi[]): Evidence[] {
  if (stops.length === 0) return [];
  const known = stops.filter(({ typicalStay }) => typicalStay !== null).length;
  const assumed = `${formatMinutes(ASSUMED_STAY_MINUTES)} is allowed`;
  const stays =
    known > 0
      ? `Each is the median time between a visitor’s first and last photo there, so allow longer indoors.${known < stops.length ? ` Where too few show it, ${assumed}.` : ''}`
      : `No evidence: ${hasClockTimes ? 'too few photos show how long people stay' : `the dates do not say when ${checkIns ? 'people came' : 'the photos were taken'}`}, so ${assumed} at each stop.`;
  const pictured = stops.some(({ hasPictures }) => hasPictures);
  return [
    { about: 'Stays', used: known > 0, text: corpusWords(checkIns)(stays) },
    ...(pictured
      ? []
      : [{ about: 'Photos' as const, used: false, text: 'The corpus has no image files for these places.' }]),
  ];
}

/** A plan that `isShared` has the same stops, and says nothing of what the traveller's own photos hold. */
export async function planTrip(
  job: Job,
  request: TripRequest,
  params: Params,
  { isShared = false } = {},
): Promise<TripPlan> {
  const { month, companions, hours, pace } = request;
  const city = cityOrLargest(job.workspace, request.city);
  const guide = await openGuide(job, city, params);
  requirePositions(guide, city);
  const checkIns = holdsCheckIns(job.workspace);
  const { pois } = guide;
  const places = pois.map(({ place }) => place);
  const marked = [request.start ?? '', ...request.done, ...request.pinned, ...request.dropped];
  const byName = marked.some((key) => key.startsWith(BY_NAME))
    ? await nameFinder(job, city, params, places)
    : undefined;
  const findPlace = await placeFinder(job, city, params, byName);
  const located: TripPlan['located'] = {};
  function find(keys: string[]): number[] {
    const found = keys.map(findPlace);
    keys.forEach((key, at) => (located[key] = places[found[at]].key));
    return [...new Set(found)];
  }
  const [done, dropped, start] = [request.done, request.dropped, request.start ? [request.start] : []].map(
    find,
  );
  const pinned = find(request.pinned).filter((poi) => !dropped.includes(poi));

  const taste = await tasteOf(job, guide, request);
  const influences = [
    interestInfluence(guide, taste.matches, taste.remarks, isShared ? taste.typed : taste.matches),
    ...(companions ? [companionsInfluence(guide, companions)] : []),
    ...(month ? [monthInfluence(guide, month)] : []),
  ];
  const wishes = { start: start.at(0), done, pinned, dropped, minutes: 60 * hours, pace };
  const { route, advice, isFull } = await followPlan(pois, wishes, async (seen) => {
    const ranking = await rankingInfluence(job, request.ranker, {
      city,
      guide,
      params: { ...params, epsilon: VISIT_DEGREES },
      photos: taste.photos,
      seen,
    });
    const worth = pois.map((_, poi) =>
      influences.reduce((value, { lifts }) => value * lifts[poi], ranking.lifts[poi]),
    );
    return { ranking, worth };
  });
  const { ranking, worth } = advice;
  const others = [...descendingOrder(worth)]
    .filter((poi) => !route.includes(poi))
    .map((poi) => ({ ...places[poi], dropped: dropped.includes(poi) }));

  const detours = detoursOf(route.map((poi) => places[poi]));
  const stops = timetable(
    route.map((poi, at) => ({
      ...stopOf(pois[poi]),
      reasons: reasonsFor(guide, poi, checkIns, detours[at], [
        ...(poi === start[0] ? ['Your starting point.'] : pinned.includes(poi) ? ['You pinned it.'] : []),
        ...[...influences, ranking].flatMap(({ reason }) => reason(poi) ?? []),
      ]),
      hasPictures: pois[poi].hasPictures,
      done: done.includes(poi),
      pinned: pinned.includes(poi) && !done.includes(poi),
    })),
    pace,
    // A start that was dropped is still where the day sets out from.
    route.includes(start[0]) ? undefined : places[start[0]],
  );
  const allowed = `${formatMinutes(60 * hours)} ${PACES[pace].toLowerCase()}`;
  return {
    city: city.name,
    cityKey: city.key,
    located,
    month,
    occasion: month || companions ? `${describeContext({ month, companions })} · ${allowed}` : allowed,
    stops,
    minutes: totalMinutes(stops),
    spareMinutes: Math.round(60 * hours) - totalMinutes(stops),
    limit: others.every((place) => place.dropped) ? 'places' : isFull ? 'stops' : 'reach',
    others,
    evidence: [
      ...[...influences, ranking].map(({ evidence }) => evidence),
      ...corpusEvidence(
        guide,
        checkIns,
        route.map((poi) => pois[poi]),
      ),
    ],
  };
}
