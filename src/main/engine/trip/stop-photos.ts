// The best photos of a POI, by our selector.
import type { ShownPhoto } from '../../../shared/api/selection.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { Random } from '../../methods/math/random.ts';
import type { Job } from '../job.ts';
import { chooseGallery } from '../selection/choose.ts';
import { findPoi } from '../trajectories/plan.ts';
import { cityOrLargest, openGuide } from './guide.ts';

const PHOTOS_A_STOP = 3;
/** Each costs a pass through the image model the first time. */
const MOST_CANDIDATES = 40;

export async function stopPhotos(
  job: Job,
  city: string,
  place: string,
  params: Params,
): Promise<ShownPhoto[]> {
  const { pois } = await openGuide(job, cityOrLargest(job.workspace, city), params);
  const poi =
    pois[
      findPoi(
        pois.map((each) => each.place),
        place,
      )
    ];
  const { name } = poi.place;
  const distinct = [...new Map(poi.pictures.map((photo) => [photo.file, photo])).values()];
  const photos = new Random(params.seed, 'stop photos', name)
    .shuffle(distinct)
    .slice(0, MOST_CANDIDATES)
    .map((photo) => ({ ...photo, text: `${photo.title ?? ''} ${photo.tags}`, level: null, rank: null }));
  const { chosen } = await chooseGallery(job, { name, photos }, 'coverage', { ...params, r: PHOTOS_A_STOP });
  // A photo's own title may name its owner.
  return chosen.map(({ sourceId, file }) => ({ sourceId, file, caption: name }));
}
