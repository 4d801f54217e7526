// A user's day of geo-tagged photos is a trajectory: the POIs of its photos, in order of time.
import { daytimeAt, monthAt, seasonOf } from '../../../shared/travel-context.ts';
import { visitTimes, type CityPhotos } from '../city-photos.ts';
import { indices } from '../math/lists.ts';
import type { Trajectory } from './trajectory.ts';

const DAY = 86_400;
/** A day runs from 05:00, so that an evening out stays whole. */
const DAWN = 5 * 3600;

/** `pois` holds each photo's POI, or -1. Photos that share a time have no order, so only the first counts. */
export function daysOut(city: CityPhotos, pois: Int32Array, southern: boolean): Trajectory[] {
  const [{ user, users, localTime }, time] = [city, visitTimes(city)];
  const order = indices(pois.length)
    .filter((photo) => pois[photo] >= 0 && Number.isFinite(time[photo]))
    .sort((a, b) => user[a] - user[b] || time[a] - time[b] || a - b)
    .filter(
      (photo, at, all) => at === 0 || user[photo] !== user[all[at - 1]] || time[photo] !== time[all[at - 1]],
    );
  const days = Map.groupBy(order, (photo) => `${user[photo]} ${Math.floor((localTime[photo] - DAWN) / DAY)}`);
  return [...days.values()].map((photos) => {
    const middle = localTime[photos[photos.length >> 1]];
    return {
      stops: photos.map((photo) => pois[photo]),
      context: { season: seasonOf(monthAt(middle), southern), daytime: daytimeAt(middle) },
      user: users[user[photos[0]]],
    };
  });
}
