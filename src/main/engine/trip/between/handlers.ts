import type { trajectoriesCalls } from '../../../../shared/api/trajectories.ts';
import { descendingOrder } from '../../../methods/math/lists.ts';
import type { Handlers } from '../../core/job.ts';
import { evaluateRoutes } from './evaluate.ts';
import { planBetween } from './plan.ts';
import { trajectoriesFrom } from './source.ts';

export const handlers: Handlers<typeof trajectoriesCalls> = {
  async 'trajectories.pois'({ source, params }, job) {
    const { pois, trajectories } = await trajectoriesFrom(job, source, params);
    const visitors = new Int32Array(pois.length);
    for (const { stops } of trajectories) for (const poi of stops) visitors[poi]++;
    return Array.from(descendingOrder(visitors), (poi) => pois[poi]);
  },

  'trajectories.plan': async ({ source, params, ...request }, job) =>
    planBetween(await trajectoriesFrom(job, source, params), request, params.seed),

  'trajectories.evaluate': ({ params, ...files }, job) => evaluateRoutes(job, files, params.seed),
};
