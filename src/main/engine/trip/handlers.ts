import type { tripCalls } from '../../../shared/api/trip.ts';
import type { Handlers } from '../core/job.ts';
import { planTrip } from './plan-trip.ts';
import { cityOrLargest, openGuide } from './guide.ts';

export const handlers: Handlers<typeof tripCalls> = {
  'trip.places': async ({ city, params }, job) =>
    (await openGuide(job, cityOrLargest(job.workspace, city), params)).pois.map(({ place }) => place),

  'trip.plan': ({ params, ...request }, job) => planTrip(job, request, params),

  'trip.photos': async ({ params, ...request }, job) =>
    (await import('./stop-photos.ts')).stopPhotos(job, request, params),

  async 'trip.export'({ params, files, ...request }, job) {
    const { exportTrip } = await import('./export-trip.ts');
    return exportTrip(job, await planTrip(job, request, params, { isShared: true }), files, params);
  },
};
