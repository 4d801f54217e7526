// Does context help? Each trajectory is predicted by the best route mined from other travellers' trajectories, with and
// without its context. Filtering also shrinks the sample, so a control is given another trajectory's context.
import { CONTEXT_ARMS } from '../../../shared/figures/routes.ts';
import type { TravelContext } from '../../../shared/travel-context.ts';
import type { Checkpoint } from '../checkpoint.ts';
import { indices, listAt, selectLists } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import { filterByContext } from './context-filter.ts';
import { pairsF1, pointsF1 } from './planning/route-scores.ts';
import { rankRoutes, type RankingSettings } from './rank-routes.ts';
import type { PackedTrajectories } from './packed-trajectories.ts';

export const FOLDS = 10;

export type EvaluationSettings = Omit<RankingSettings, 'routeCount'> & { contextTrips: number; seed: number };

/** What each arm is told of a trajectory, given its own context and a stranger's. */
type Arm = (own: TravelContext, other: TravelContext) => TravelContext;

export interface HeldOutScores {
  f1: Record<string, Float64Array>;
  pairsF1: Record<string, Float64Array>;
}

function armsFor(contexts: TravelContext[]): Record<string, Arm> {
  const recorded = (['companions', 'season', 'daytime'] as const).filter((facet) =>
    contexts.some((each) => each[facet]),
  );
  return {
    [CONTEXT_ARMS.none]: () => ({}),
    ...Object.fromEntries(
      recorded.map((facet): [string, Arm] => [CONTEXT_ARMS[facet], (own) => ({ [facet]: own[facet] })]),
    ),
    [CONTEXT_ARMS.whole]: (own) => own,
    [CONTEXT_ARMS.control]: (_own, other) => other,
  };
}

export function heldOutScores(
  { routes, stopCount, contexts, travellers, travellerNames }: PackedTrajectories,
  settings: EvaluationSettings,
  checkpoint?: Checkpoint,
): HeldOutScores {
  const arms = armsFor(contexts);
  const all = indices(contexts.length);
  const draw = new Random(settings.seed, 'route folds').shuffle(indices(travellerNames.length));
  const strangers = new Random(settings.seed, 'route contexts').shuffle(all.slice());
  const blank = (): Record<string, Float64Array> =>
    Object.fromEntries(Object.keys(arms).map((name) => [name, new Float64Array(all.length)]));
  const scores = { f1: blank(), pairsF1: blank() };

  for (let fold = 0; fold < FOLDS; fold++) {
    const isHeldOut = (trajectory: number): boolean => draw[travellers[trajectory]] % FOLDS === fold;
    const training = all.filter((trajectory) => !isHeldOut(trajectory));
    const known = Array.from(training, (trajectory) => contexts[trajectory]);
    const predictions = new Map<string, number[]>();
    const predict = (wanted: TravelContext): number[] => {
      const key = [wanted.companions, wanted.season, wanted.daytime].join();
      if (!predictions.has(key)) {
        const progress = (): void => checkpoint?.(fold / FOLDS);
        progress();
        const chosen = filterByContext(known, wanted, settings.contextTrips, 'trajectories').chosen.map(
          (at) => training[at],
        );
        const [best] = rankRoutes(
          selectLists(routes, chosen),
          stopCount,
          { ...settings, routeCount: 1 },
          progress,
        );
        predictions.set(key, best?.stops ?? []);
      }
      return predictions.get(key)!;
    };
    for (const trajectory of all.filter(isHeldOut)) {
      const real = [...listAt(routes, trajectory)];
      for (const [name, arm] of Object.entries(arms)) {
        const predicted = predict(arm(contexts[trajectory], contexts[strangers[trajectory]]));
        scores.f1[name][trajectory] = pointsF1(real, predicted);
        scores.pairsF1[name][trajectory] = pairsF1(real, predicted);
      }
    }
  }
  return scores;
}
