// CrowdTravel's Figure 5, and the measurement that the paper leaves out: whether context helps.
import type { Claim, Gallery } from '../../../../shared/api/reproduce.ts';
import type { RouteAdvice } from '../../../../shared/api/routes.ts';
import { UserError } from '../../../../shared/errors.ts';
import {
  describeDifference,
  describeUsedContext,
  FIGURE_5_CONTEXTS,
  routesTable,
  routeText,
  SIDES,
  CONTEXT_ARMS,
  evaluationShown,
} from '../../../../shared/figures/routes.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { listSpots } from '../../../workspace/spots.ts';
import type { Job } from '../../core/job.ts';
import { beatsClaim, type ReproduceItem } from './item.ts';

/** The routes of the spot with the most trajectories. */
async function bestAdvice(job: Job, params: Params): Promise<{ spot: string; advice: RouteAdvice[] }> {
  const all = await Array.fromAsync(listSpots(job.workspace), async ({ key: spot }) => ({
    spot,
    ...(await job.call('routes.recommend', { spot, contexts: FIGURE_5_CONTEXTS, params })),
  }));
  const [best] = all
    .filter(({ advice }) => advice.every(({ routes }) => routes.length > 0))
    .sort((a, b) => b.advice[0].allTrips - a.advice[0].allTrips);
  if (!best)
    throw new UserError(
      'It needs a scenic spot with travelogues that pass its attractions, or a table of routes.',
    );
  return best;
}

async function routeGallery(
  job: Job,
  spot: string,
  { context, relaxed, routes: [{ stops }] }: RouteAdvice,
  side: number,
  params: Params,
): Promise<Gallery & { notes: string[] }> {
  const found = await job.call('routes.photos', {
    spot,
    context,
    stops: stops.map(({ id }) => id),
    params,
  });
  const shown = stops.flatMap(
    ({ id, name }, at) =>
      found.stops[id]?.files.slice(0, 1).map((file) => ({ file, caption: `${at + 1}. ${name}` })) ?? [],
  );
  const images = await job.call('photos.thumbnails', { files: shown.map(({ file }) => file) });
  return {
    title: `(${SIDES[side].letter}) ${describeUsedContext({ context, relaxed })}`,
    photos: shown.flatMap(({ caption }, at) => (images[at] ? { image: images[at], caption } : [])),
    notes: found.notes,
  };
}

function differenceClaim(advice: RouteAdvice[]): Claim {
  const differ = routeText(advice[0].routes[0]) !== routeText(advice[1].routes[0]);
  const isOneSample = advice.every(({ trips, allTrips }) => trips === allTrips);
  return {
    claim: 'The two contexts give different routes.',
    verdict: differ ? 'holds' : isOneSample ? 'unclear' : 'fails',
    evidence: isOneSample
      ? 'Too few trajectories record a context, so both routes come from all of them.'
      : describeDifference(advice),
  };
}

export const routesItems: ReproduceItem[] = [
  {
    id: 'crowdtravel-figure-5',
    paper: 'crowdtravel',
    label: 'Figure 5',
    title: 'Routes for two contexts',
    about:
      'The paper shows two routes through Tang Paradise: with the elderly on an October day, and with children on a May evening.',
    async build(job, params) {
      const { spot, advice } = await bestAdvice(job, params);
      const galleries = await Array.fromAsync(advice, (own, side) =>
        routeGallery(job, spot, own, side, params),
      );
      const evaluation = await job.call('routes.study', { spot, params }).catch((error) => {
        if (!(error instanceof UserError)) throw error;
      });
      const helps = 'Knowing the context gives a route closer to the one that was taken.';
      return {
        shown: [...advice.map(routesTable), ...(evaluation ? evaluationShown(evaluation) : [])],
        galleries: galleries.filter(({ photos }) => photos.length > 0),
        claims: [
          differenceClaim(advice),
          evaluation
            ? beatsClaim(helps, evaluation.f1, CONTEXT_ARMS.whole, [CONTEXT_ARMS.none, CONTEXT_ARMS.control])
            : { claim: helps, verdict: 'unclear', evidence: 'There are too few travellers to hold any out.' },
        ],
        reasons: [
          'Two samples of trajectories can give different routes by chance alone. The paper shows one example, so the test on held-out trajectories is ours.',
          ...new Set(galleries.flatMap(({ notes }) => notes)),
        ],
      };
    },
  },
];
