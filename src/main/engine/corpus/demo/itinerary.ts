// One person's stay in a city: which landmarks, on which days, in what order and for how long.
import { metresBetween, type Position } from '../../../methods/math/geo.ts';
import type { Random } from '../../../methods/math/random.ts';
import { drawDistinct, logNormal, type Person } from './people.ts';
import { THEMES, type Theme } from './world.ts';

export interface Sight extends Position {
  name: string;
  tag: string;
  theme: Theme;
  fame: number;
  /** Where people stand to photograph it, the favourite first. */
  viewpoints: Position[];
}

/** Times are the local clock's, in seconds since 1970, as cameras record them. */
export interface Stop {
  sight: Sight;
  arrival: number;
  departure: number;
}

const MINUTE = 60;
const HOUR = 3600;
const DAY = 86_400;
const STAYS_BY_MONTH = [5, 5, 7, 9, 10, 11, 12, 12, 10, 8, 5, 6];

/** On foot, or by public transport where that is quicker. */
function travelTime(from: Position, to: Position): number {
  const metres = 1.3 * metresBetween(from, to);
  return Math.min(metres / 1.2, 15 * MINUTE + metres / 7);
}

/** Starts with the first choice and goes on to the nearest each time. */
function walkingOrder(sights: Sight[]): Sight[] {
  const [order, left] = [sights.slice(0, 1), sights.slice(1)];
  while (left.length > 0) {
    const here = order.at(-1)!;
    left.sort((a, b) => metresBetween(here, b) - metresBetween(here, a));
    order.push(left.pop()!);
  }
  return order;
}

function schedule(random: Random, sights: Sight[], firstMidnight: number): Stop[][] {
  const days: Stop[][] = [];
  const stopAt = (sight: Sight, arrival: number): Stop => ({
    sight,
    arrival,
    departure: arrival + THEMES[sight.theme].stay * MINUTE * Math.min(2, logNormal(random, 0.35)),
  });
  const hourOf = (day: number, hour: number): number => firstMidnight + day * DAY + hour * HOUR;
  for (const sight of walkingOrder(sights.filter(({ theme }) => theme !== 'night'))) {
    const last = days.at(-1)?.at(-1);
    const arrival = last ? last.departure + travelTime(last.sight, sight) : Infinity;
    if (arrival < hourOf(days.length - 1, 16.5)) days.at(-1)!.push(stopAt(sight, arrival));
    else days.push([stopAt(sight, hourOf(days.length, 9 + 2 * random.next()))]);
  }
  sights
    .filter(({ theme }) => theme === 'night')
    .forEach((sight, day) => {
      const free = (days[day]?.at(-1)?.departure ?? 0) + HOUR;
      (days[day] ??= []).push(stopAt(sight, Math.max(free, hourOf(day, 19.5 + random.next()))));
    });
  return days;
}

/** Each day's stops. A landmark draws a person by its fame × the season × exp(taste × their liking of its theme). */
export function planStay(
  random: Random,
  person: Person,
  sights: Sight[],
  taste: number,
  stops: number,
): Stop[][] {
  const month = random.weighted(STAYS_BY_MONTH);
  const warmth = Math.cos(((month - 6) * Math.PI) / 6);
  const draw = sights.map(
    ({ fame, theme }) => fame * Math.exp(THEMES[theme].summer * warmth + taste * person.liking[theme]),
  );
  const chosen = drawDistinct(random, draw, stops).map((index) => sights[index]);
  return schedule(random, chosen, Date.UTC(2010 + random.below(4), month, 1 + random.below(28)) / 1000);
}
