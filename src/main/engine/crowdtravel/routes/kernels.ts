import type { Lists } from '../../../methods/math/lists.ts';
import {
  heldOutScores,
  type HeldOutScores,
  type EvaluationSettings,
} from '../../../methods/routes/context-evaluation.ts';
import type { Pattern } from '../../../methods/routes/prefixspan.ts';
import { rankRoutes, type RankingSettings } from '../../../methods/routes/rank-routes.ts';
import type { PackedTrajectories } from '../../../methods/routes/packed-trajectories.ts';
import type { Control } from '../../core/control.ts';

export { compareArms } from './evaluate.ts';

export const holdOut = (
  { trajectories, settings }: { trajectories: PackedTrajectories; settings: EvaluationSettings },
  control: Control,
): HeldOutScores => heldOutScores(trajectories, settings, control.checkpoint);

export const rank = (
  { routes, stopCount, settings }: { routes: Lists; stopCount: number; settings: RankingSettings },
  control: Control,
): Pattern[] => rankRoutes(routes, stopCount, settings, control.checkpoint);
