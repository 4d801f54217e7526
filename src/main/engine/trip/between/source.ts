import type { TrajectorySource } from '../../../../shared/api/trajectories.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { readTrajectories } from '../../../import/trajectories.ts';
import type { CityTrajectories } from '../../../methods/routes/trajectory.ts';
import type { Job } from '../../core/job.ts';

export async function trajectoriesFrom(
  job: Job,
  source: TrajectorySource,
  params: Params,
): Promise<CityTrajectories> {
  if ('pois' in source) return readTrajectories(source.pois, source.trajectories);
  const { cityOrLargest, openGuide } = await import('../guide.ts');
  const city = cityOrLargest(job.workspace, source.city);
  const { pois, outings, hasClockTimes } = await openGuide(job, city, params);
  if (!hasClockTimes || outings.length === 0)
    throw new UserError(
      `The photos of ${city.name} do not say at what time they were taken, so they show no routes.`,
    );
  return { pois: pois.map(({ place }) => place), trajectories: outings };
}
