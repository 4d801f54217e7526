// Routes between a city's POIs, from its users' photo streams.
import type { Params } from '../../../shared/parameters/index.ts';
import { sum } from '../../methods/math/lists.ts';
import { daysOut } from '../../methods/routes/photo-streams.ts';
import { packTrips } from '../../methods/routes/trips.ts';
import type { City } from '../../workspace/cities.ts';
import { stage, type Stage } from '../stage.ts';
import { photoPoisStage } from '../stages/histories.ts';
import { photosStage } from '../stages/photos.ts';
import { poisStage, poiTagsStage } from '../stages/places.ts';
import type { RouteSource } from './route-source.ts';

export function cityRoutesStage(city: City, params: Params): Stage<RouteSource> {
  return stage({
    name: 'cityRoutes',
    params,
    inputs: {
      photos: photosStage(city, params),
      photoPois: photoPoisStage(city, params),
      pois: poisStage(city, params),
      named: poiTagsStage(city, params),
    },
    compute({ photos, photoPois, pois: { lat, lon }, named }) {
      const southern = sum(lat) < 0;
      const stops = named.names.map((name, id) => ({ id, name, lat: lat[id], lon: lon[id] }));
      const days = daysOut(photos, photoPois, southern);
      const trips = packTrips(days, stops.length);
      const [used, all] = [trips.contexts.length, days.length].map((count) => count.toLocaleString('en'));
      const notes = [
        `A trip is one user’s day of photos at two POIs or more: ${used} of ${all} days.`,
        'Order, season and time of day come from the photos’ times, which mean little if they are times of upload.',
      ];
      return { name: city.name, southern, stops, trips, notes };
    },
  });
}
