// Measures on held-out trajectories whether knowing the context improves the recommended route.
import type { ContextEvaluation } from '../../../../shared/api/routes.ts';
import { UserError } from '../../../../shared/errors.ts';
import { CONTEXT_ARMS } from '../../../../shared/figures/routes.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { compareScores, type Design } from '../../../methods/evaluate/statistics.ts';
import { FOLDS, type HeldOutScores } from '../../../methods/routes/context-evaluation.ts';
import { stage, type Stage, type Context } from '../../core/stage.ts';
import type { RouteSource } from './route-source.ts';

export function heldOutStage(source: Stage<RouteSource>, params: Params): Stage<HeldOutScores> {
  return stage({
    name: 'contextEvaluation',
    params,
    inputs: { source },
    scope: params.seed,
    persist: true,
    label: 'Predicting held-out trajectories',
    compute({ source: { name, trajectories } }, own, { work }) {
      const { length } = trajectories.travellerNames;
      if (length < FOLDS)
        throw new UserError(`${name} has routes from ${length} travellers. Holding some out needs ${FOLDS}.`);
      return work('routes', 'holdOut', { trajectories, settings: { ...own, seed: params.seed } });
    },
  });
}

/** Each arm is tested against no context, and the control against the trajectory's own. */
export function compareArms({
  f1,
  pairsF1,
  design,
}: HeldOutScores & { design: Design }): Pick<ContextEvaluation, 'f1' | 'pairsF1'> {
  const { none, whole, control } = CONTEXT_ARMS;
  const pairs = Object.keys(f1)
    .filter((arm) => arm !== none)
    .map((arm): [string, string] => [arm === control ? whole : none, arm]);
  return { f1: compareScores(f1, design, pairs), pairsF1: compareScores(pairsF1, design, pairs) };
}

export async function evaluateContext(
  { get, work }: Context,
  source: Stage<RouteSource>,
  params: Params,
): Promise<ContextEvaluation> {
  const [{ name, trajectories, notes, doubt }, scores] = await Promise.all([
    get(source),
    get(heldOutStage(source, params)),
  ]);
  const comparisons = await work('routes', 'compareArms', {
    ...scores,
    design: { groups: trajectories.travellers, seed: params.seed },
  });
  return {
    source: name,
    trips: trajectories.contexts.length,
    folds: FOLDS,
    ...comparisons,
    notes: doubt ? [doubt, ...notes] : notes,
  };
}
