import type { TrajectorySource } from '../../../shared/api/trajectories.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { readTrajectories } from '../../import/trajectories.ts';
import type { CityTrajectories } from '../../methods/routes/planning/trajectories.ts';
import type { Job } from '../job.ts';

export function trajectoriesFrom(
  _job: Job,
  source: TrajectorySource,
  _params: Params,
): Promise<CityTrajectories> {
  if ('pois' in source) return readTrajectories(source.pois, source.trajectories);
  throw new UserError('Name a POI file and a trajectory file.');
}
