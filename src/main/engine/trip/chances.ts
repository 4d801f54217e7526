import type { Params } from '../../../shared/parameters/index.ts';
import type { City } from '../../workspace/cities.ts';
import type { Job } from '../job.ts';
import { guideStage } from './guide.ts';

export async function chancesOfVisiting(
  job: Job,
  city: City,
  params: Params,
  _tags: string[],
  _seen: number[],
): Promise<number[]> {
  return (await job.get(guideStage(city, params))).pois.map(({ visitors }) => visitors);
}
