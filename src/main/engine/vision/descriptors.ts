import { UserError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import type { CityPhotos } from '../../methods/city-photos.ts';
import type { Clusters } from '../../methods/places/clusters.ts';
import type { Descriptors } from '../../methods/places/merge.ts';
import type { City } from '../../workspace/cities.ts';
import { stage, type Stage } from '../stage.ts';

export function visualDescriptors(
  _city: City,
  params: Params,
  inputs: { photos: Stage<CityPhotos>; clusters: Stage<Clusters> },
): Stage<Descriptors> {
  return stage({
    name: 'descriptors',
    params,
    inputs,
    compute(): Descriptors {
      throw new UserError('Only descriptor=tags is available.');
    },
  });
}
