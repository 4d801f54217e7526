// The recommenders behind a trip. Each gives how likely the traveller is to visit each POI, up to a factor.
import type { TripRequest } from '../../../shared/api/trip.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import type { City } from '../../workspace/cities.ts';
import type { Job } from '../core/job.ts';
import { kindredChances } from '../recommend/recommenders/kindred.ts';
import { rankForNewcomer } from '../recommend/traveller/newcomer.ts';
import type { Guide } from './guide.ts';
import type { Influence } from './influences.ts';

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

function goesWith({ pois }: Guide, seen: number[], poi: number): string | undefined {
  const everyone = new Set(pois.flatMap(({ visits }) => visits.map(({ user }) => user))).size;
  const own = new Set(pois[poi].visits.map(({ user }) => user));
  for (const { visits, place } of seen.includes(poi) ? [] : seen.toReversed().map((other) => pois[other])) {
    const shared = visits.filter(({ user }) => own.has(user)).length;
    if (shared >= FEWEST_SHARED && shared / visits.length >= (NOTABLE_OVERLAP * own.size) / everyone)
      return `${shared} of the ${visits.length} who saw ${place.name} came here too.`;
  }
  return undefined;
}

export const rankers: Record<TripRequest['ranker'], (job: Job, traveller: Traveller) => Promise<Influence>> =
  {
    async kindred(job, { city, guide, params, photos, seen }) {
      const { scores } = await kindredChances(job, city, params, { tags: photos.flat(), seen });
      const text = 'The city’s visits vote, and count for more where their tags and stops are like yours.';
      return {
        lifts: [...scores],
        reason: (poi) => goesWith(guide, seen, poi),
        evidence: { about: 'Ranking', used: true, text },
      };
    },

    async atcf(job, { city, guide, params, photos }) {
      const { votes, reason } = await rankForNewcomer(job, params, city, { photos });
      const voters = reason?.neighbours.length;
      const most = Math.max(...guide.pois.map(({ visitors }) => visitors));
      return {
        // Popularity is worth up to one vote, so it breaks ties and stands in where no one votes.
        lifts: guide.pois.map(({ visitors }, poi) => votes[poi] + visitors / most),
        reason: (poi) =>
          voters && 4 * votes[poi] >= voters
            ? `${votes[poi]} of the ${voters} travellers most like you came here.`
            : undefined,
        evidence: {
          about: 'Ranking',
          used: Boolean(voters),
          text: voters
            ? `The ${voters} travellers whose topics are nearest to yours vote.`
            : 'ATCF needs tags that this city’s photos have, so popularity stands in.',
        },
      };
    },
  };
