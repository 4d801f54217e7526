// The best photos of a POI, by our selector.
import type { Params } from '../../../shared/parameters/index.ts';
import { DEFAULT_SELECTOR } from '../../../shared/selectors.ts';
import type { Job } from '../core/job.ts';
import { poiAlbums } from '../crowdtravel/routes/stop-photos.ts';
import { chooseGallery } from '../crowdtravel/selection/choose.ts';
import { VISIT_DEGREES } from '../../methods/trip/outings.ts';
import { cityOrLargest, openGuide } from './guide.ts';
import { placeFinder } from './find-place.ts';

const PHOTOS_A_STOP = 3;

/** Their files. They are of the month's season, where enough are. */
export async function stopPhotos(
  job: Job,
  request: { city: string; place: string; month?: number },
  given: Params,
): Promise<string[]> {
  const params = { ...given, epsilon: VISIT_DEGREES, r: PHOTOS_A_STOP, stopPhotos: PHOTOS_A_STOP };
  const city = cityOrLargest(job.workspace, request.city);
  const stops = (await openGuide(job, city, given)).pois.map(({ place }) => place);
  const poi = (await placeFinder(job, city, given))(request.place);
  const albumAt = await poiAlbums(
    job,
    city,
    { stops, southern: stops[poi].lat < 0 },
    { month: request.month },
    params,
  );
  const { chosen } = await chooseGallery(job, await albumAt(poi), DEFAULT_SELECTOR, params);
  return chosen.map(({ file }) => file!);
}
