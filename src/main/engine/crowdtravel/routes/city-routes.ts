// Routes between a city's POIs, from its users' photo streams.
import type { Params } from '../../../../shared/parameters/index.ts';
import { hasUploadTimes } from '../../../methods/city-photos.ts';
import { sum } from '../../../methods/math/lists.ts';
import { daysOut } from '../../../methods/routes/photo-streams.ts';
import { packTrajectories } from '../../../methods/routes/packed-trajectories.ts';
import { areClockTimes, outingsOf, VISIT_DEGREES } from '../../../methods/trip/outings.ts';
import type { City } from '../../../workspace/cities.ts';
import { namedPois } from '../../corpus/places/named-pois.ts';
import { stage, type Stage, type Context } from '../../core/stage.ts';
import { photoPoisStage } from '../../corpus/places/histories.ts';
import { photosStage } from '../../corpus/photos.ts';
import type { RouteSource } from './route-source.ts';
import { holdsCheckIns } from '../../../workspace/check-ins.ts';
import { corpusWords } from '../../../../shared/check-ins.ts';
import { formatCount } from '../../../../shared/wording.ts';

const uploadDoubt = (isKnown: boolean): string =>
  `These photos’ times ${isKnown ? 'are' : 'look like'} those of upload, so the order and the season may not be those of the visit.`;

export async function cityRoutesStage(
  context: Context,
  city: City,
  params: Params,
): Promise<Stage<RouteSource>> {
  const stops = (await namedPois(context, city, params)).map(({ name, lat, lon }, id) => ({
    id,
    name,
    lat,
    lon,
  }));
  const checkIns = holdsCheckIns(context.workspace);
  return stage({
    name: 'cityRoutes',
    params,
    inputs: {
      photos: photosStage(city, params),
      photoPois: photoPoisStage(city, params),
      nearPois: photoPoisStage(city, { ...params, epsilon: VISIT_DEGREES }),
    },
    scope: [city.name, stops, checkIns],
    compute({ photos, photoPois, nearPois }) {
      const southern = sum(stops.map(({ lat }) => lat)) < 0;
      const days = daysOut(photos, photoPois, southern);
      const areUploads = hasUploadTimes(photos);
      const timed = !areUploads && areClockTimes(outingsOf(photos, nearPois), stops);
      if (!timed) for (const { context } of days) context!.daytime = undefined;
      const trajectories = packTrajectories(days, stops.length);
      const [used, all] = [trajectories.contexts.length, days.length].map(formatCount);
      const notes = [
        `A trajectory is one user’s day of photos at two POIs or more: ${used} of ${all} days.`,
        'Order, season and time of day come from the photos’ times.',
      ].map(corpusWords(checkIns));
      return {
        name: city.name,
        southern,
        stops,
        trajectories,
        notes,
        doubt: timed ? undefined : uploadDoubt(areUploads),
      };
    },
  });
}
