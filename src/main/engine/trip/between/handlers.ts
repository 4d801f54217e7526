import type { trajectoriesCalls } from '../../../../shared/api/trajectories.ts';
import { descendingOrder } from '../../../methods/math/lists.ts';
import type { Handlers } from '../../core/job.ts';
import { evaluateRoutes } from './evaluate.ts';
import { planBetween } from '../../../methods/routes/planning/between.ts';
import { trajectoriesFrom } from './source.ts';

export const handlers: Handlers<typeof trajectoriesCalls> = {
  async 'trajectories.pois'({ source, params }, job) {
    const { pois, trajectories } = await trajectoriesFrom(job, source, params);
    const visitors = new Int32Array(pois.length);
    for (const { stops } of trajectories) for (const poi of stops) visitors[poi]++;
    return Array.from(descendingOrder(visitors), (poi) => pois[poi]);
  },

  async 'trajectories.plan'({ source, params, start, end, ...request }, job) {
    const city = await trajectoriesFrom(job, source, params);
    return planBetween(city, { ...request, start: city.find(start), end: city.find(end) }, params.seed);
  },

  'trajectories.evaluate': ({ params, ...files }, job) => evaluateRoutes(job, files, params.seed),
};
