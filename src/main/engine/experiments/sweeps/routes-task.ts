import { nthColour } from '../../../../shared/figure.ts';
import { findSpot } from '../../../workspace/spots.ts';
import type { SweepTask } from './task.ts';
import { spotRoutesStage } from '../../crowdtravel/routes/spot-routes.ts';
import { heldOutStage } from '../../crowdtravel/routes/evaluate.ts';

/** F1 of the best route against each held-out trajectory, with and without its context. */
export const routesTask: SweepTask = async (job, params, spot) => {
  const source = spotRoutesStage(findSpot(job.workspace, spot), params);
  const [{ trajectories, notes }, { f1 }] = await Promise.all([
    job.get(source),
    job.get(heldOutStage(source, params)),
  ]);
  return {
    groups: Array.from(trajectories.travellers, (traveller) => trajectories.travellerNames[traveller]),
    scores: f1,
    styles: Object.fromEntries(Object.keys(f1).map((label, at) => [label, { label, colour: nthColour(at) }])),
    notes,
  };
};
