// Measures on held-out trips whether knowing the context improves the recommended route.
import type { ContextStudy } from '../../../shared/api/routes.ts';
import { UserError } from '../../../shared/errors.ts';
import { STUDY_ARMS } from '../../../shared/figures/routes.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import type { Facet } from '../../../shared/travel-context.ts';
import { compareScores } from '../../methods/evaluate/statistics.ts';
import { FOLDS, heldOutScores, type Arm, type StudySettings } from '../../methods/routes/context-study.ts';
import type { Trips } from '../../methods/routes/trips.ts';
import type { Control } from '../control.ts';
import { stage, type Stage } from '../stage.ts';
import type { RouteSource } from './route-source.ts';

export function studyContexts(
  { trips, settings }: { trips: Trips; settings: StudySettings },
  control: Control,
): Pick<ContextStudy, 'f1' | 'pairsF1'> {
  const arms: Record<string, Arm> = { [STUDY_ARMS.none]: () => ({}) };
  for (const facet of ['companions', 'season', 'daytime'] satisfies Facet[]) {
    if (trips.contexts.some((context) => context[facet]))
      arms[STUDY_ARMS[facet]] = (own) => ({ [facet]: own[facet] });
  }
  arms[STUDY_ARMS.whole] = (own) => own;
  arms[STUDY_ARMS.control] = (_own, other) => other;
  const { f1, pairsF1 } = heldOutScores(trips, arms, settings, control.checkpoint);
  const pairs = Object.keys(arms)
    .slice(1)
    .map((arm): [string, string] => [arm === STUDY_ARMS.control ? STUDY_ARMS.whole : STUDY_ARMS.none, arm]);
  const design = { groups: trips.travellers, seed: settings.seed };
  return { f1: compareScores(f1, design, pairs), pairsF1: compareScores(pairsF1, design, pairs) };
}

export function studyStage(source: Stage<RouteSource>, params: Params): Stage<ContextStudy> {
  return stage({
    name: 'contextStudy',
    params,
    inputs: { source },
    scope: params.seed,
    label: 'Predicting held-out trips',
    async compute({ source: { name, trips, notes } }, own, { work }) {
      if (trips.travellerCount < FOLDS)
        throw new UserError(
          `${name} has routes from ${trips.travellerCount} travellers. Holding some out needs ${FOLDS}.`,
        );
      const comparisons = await work('routes', 'studyContexts', {
        trips,
        settings: { ...own, seed: params.seed },
      });
      return { source: name, trips: trips.contexts.length, folds: FOLDS, ...comparisons, notes };
    },
  });
}
