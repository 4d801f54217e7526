// A city's photos as trajectories: a user's photos belong to one outing until eight hours pass without one.
import { visitTimes, type CityPhotos } from '../city-photos.ts';
import { metresBetween, type Position } from '../math/geo.ts';
import { groupByLabel, listAt } from '../math/lists.ts';
import { trajectoryOf, type Trajectory, type Visit } from '../routes/trajectory.ts';

/** About 220 m. The experiments' radius of a kilometre would count the walk between two sights as a stay. */
export const VISIT_DEGREES = 0.002;
const OUTING_GAP_SECONDS = 8 * 3600;

export function outingsOf(city: CityPhotos, poiOfPhoto: Int32Array): Trajectory[] {
  const [{ user, users, localTime }, time] = [city, visitTimes(city)];
  const photosOf = groupByLabel(user, users.length);
  return users.flatMap((name, number) => {
    const photos = listAt(photosOf, number)
      .filter((photo) => poiOfPhoto[photo] >= 0 && !Number.isNaN(time[photo]))
      .sort((a, b) => time[a] - time[b] || a - b);
    const outings: Visit[][] = [];
    photos.forEach((photo, at) => {
      if (at === 0 || time[photo] - time[photos[at - 1]] > OUTING_GAP_SECONDS) outings.push([]);
      outings.at(-1)!.push({ poi: poiOfPhoto[photo], start: localTime[photo], end: localTime[photo] });
    });
    return outings.map((visits) => trajectoryOf(name, visits));
  });
}

/** Faster than a car on an open road. */
const TOP_METRES_A_SECOND = 35;
const FAR_METRES = 500;
const MOST_IMPOSSIBLE_SHARE = 0.25;

/** Times of upload, or bare dates, betray themselves: they have people cross the city in seconds. */
export function areClockTimes(outings: Trajectory[], pois: Position[]): boolean {
  const moves = outings
    .flatMap(({ visits = [] }) =>
      visits.slice(1).map(({ poi, start }, at) => ({
        metres: metresBetween(pois[visits[at].poi], pois[poi]),
        seconds: start - visits[at].end,
      })),
    )
    .filter(({ metres }) => metres > FAR_METRES);
  const impossible = moves.filter(({ metres, seconds }) => metres > TOP_METRES_A_SECOND * seconds);
  return impossible.length <= MOST_IMPOSSIBLE_SHARE * moves.length;
}
