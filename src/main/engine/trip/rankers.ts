// The recommender behind a trip. It gives how likely the traveller is to visit each POI, up to a factor.
import { UserError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { formatCount } from '../../../shared/wording.ts';
import { listCities, type City } from '../../workspace/cities.ts';
import type { Job } from '../core/job.ts';
import { methodNames, recommenderOf } from '../recommend/recommenders/index.ts';
import { newcomerJourney } from '../recommend/traveller/journey.ts';
import type { Guide } from '../../methods/trip/guide.ts';
import type { Influence } from '../../methods/trip/influences.ts';

interface Traveller {
  city: City;
  guide: Guide;
  params: Params;
  photos: string[][];
  seen: number[];
}

/** A place goes with another when that one's visitors are this much likelier to come than anyone. */
const NOTABLE_OVERLAP = 1.5;
const FEWEST_SHARED = 5;
/** Popularity adds up to this share of the best score, so that it breaks ties and stands in where scores are 0. */
const POPULARITY_SHARE = 1 / 40;

function goesWith({ pois }: Guide, seen: number[], poi: number): string | undefined {
  const everyone = new Set(pois.flatMap(({ visits }) => visits.map(({ user }) => user))).size;
  const own = new Set(pois[poi].visits.map(({ user }) => user));
  for (const { visits, place } of seen.includes(poi) ? [] : seen.toReversed().map((other) => pois[other])) {
    const shared = visits.filter(({ user }) => own.has(user)).length;
    if (shared >= FEWEST_SHARED && shared / visits.length >= (NOTABLE_OVERLAP * own.size) / everyone)
      return `${formatCount(shared)} of the ${formatCount(visits.length)} who saw ${place.name} came here too.`;
  }
  return undefined;
}

export async function rankingInfluence(
  job: Job,
  method: string,
  { city, guide, params, photos, seen }: Traveller,
): Promise<Influence> {
  const { advise, label, description, logScores } = recommenderOf(methodNames([method])[0]);
  if (!advise)
    throw new UserError(`${label} answers only the queries of an evaluation, so it cannot plan a trip.`);
  const { scores, reason, remark } = await advise(
    job,
    newcomerJourney(listCities(job.workspace), params, city, photos, seen),
  );
  const best = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  const most = guide.pois.reduce((found, { visitors }) => Math.max(found, visitors), 1);
  const voters = reason?.neighbours.length;
  return {
    lifts: guide.pois.map(({ visitors }, poi) =>
      logScores
        ? Math.exp(scores[poi] - best)
        : (best > 0 ? Math.max(scores[poi], 0) / best : 0) + (POPULARITY_SHARE * visitors) / most,
    ),
    reason: (poi) =>
      voters && 4 * scores[poi] >= voters
        ? `${formatCount(scores[poi])} of the ${formatCount(voters)} travellers most like you came here.`
        : goesWith(guide, seen, poi),
    evidence: {
      about: 'Ranking',
      used: !remark || Boolean(voters),
      text: remark ? `${label}: ${remark}` : `${label}. ${description}`,
    },
  };
}
