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
): Promise<CityTrajectories & { find(key: string): number }> {
  if ('pois' in source) {
    const read = await readTrajectories(source.pois, source.trajectories, source.encoding);
    function find(key: string): number {
      const poi = read.pois.findIndex((each) => each.key === key);
      if (poi < 0) throw new UserError(`The POI file has no id "${key}".`);
      return poi;
    }
    return { ...read, find };
  }
  const { cityOrLargest, openGuide, requirePositions } = await import('../guide.ts');
  const { placeFinder } = await import('../find-place.ts');
  const city = cityOrLargest(job.workspace, source.city);
  const guide = await openGuide(job, city, params);
  requirePositions(guide, city);
  const { pois, outings, hasClockTimes } = guide;
  if (!hasClockTimes || outings.length === 0)
    throw new UserError(
      `The photos of ${city.name} do not say at what time they were taken, so they show no routes. Learn from another city, or from files of trajectories.`,
    );
  const places = pois.map(({ place }) => place);
  return { pois: places, trajectories: outings, find: await placeFinder(job, city, params) };
}
