// Signals from how someone travels. A habit is one number for a set of visits. A POI leans toward the guests who
// have much or little of it, and its feature is that leaning times the traveller's own, both in standard deviations.
import { lengthOf, sum } from '../../../math/lists.ts';
import { derivedByCity } from '../../baselines/visitors.ts';
import { caseOf, cityCount, cityOfPois, derived, visitorCounts, type TrainingData } from '../../training.ts';
import { guestsOf, type Votes } from '../crowd.ts';
import { less, sumsOf } from '../tally.ts';
import type { Feature, SignalKind } from './signal.ts';

/** For each POI, against its city's usual: the log of its visitors, of their check-ins, and of their cases' sizes. */
const charactersOf = derived((data): Float64Array[] => {
  const { start, items } = data.visits;
  const [visitors, cityOf] = [visitorCounts(data), cityOfPois(data)];
  const sums = [0, 1, 2].map(() => new Float64Array(visitors.length));
  for (let user = 0; user < data.homes.length; user++) {
    for (let visit = start[user]; visit < start[user + 1];) {
      const [from, to] = caseOf(data, user, cityOf[items[visit]]);
      for (; visit < to; visit++) {
        sums[0][items[visit]] += Math.log(visitors[items[visit]]);
        sums[1][items[visit]] += Math.log(Math.max(data.counts[visit], 1));
        sums[2][items[visit]] += Math.log(to - from);
      }
    }
  }
  for (let city = 0; city < cityCount(data); city++) {
    const [from, to] = [data.cityStart[city], data.cityStart[city + 1]];
    const visits = sum(visitors.subarray(from, to)) || 1;
    for (const each of sums) {
      const usual = sum(each.subarray(from, to)) / visits;
      for (let poi = from; poi < to; poi++)
        each[poi] = (each[poi] - usual * visitors[poi]) / (visitors[poi] + 1);
    }
  }
  return sums;
});

/** The habits that show in someone's visits to other cities. The first three are the characters of their POIs. */
function habitsElsewhere(data: TrainingData, city: number, pois: Int32Array, counts: Int32Array): number[] {
  const [[fame, returns, breadth], cityOf] = [charactersOf(data), cityOfPois(data)];
  const totals = [0, 0, 0, 0];
  let [visits, cities] = [0, 0];
  for (let i = 0; i < pois.length; i++) {
    if (cityOf[pois[i]] === city) continue;
    visits++;
    if (i === 0 || cityOf[pois[i]] !== cityOf[pois[i - 1]]) cities++;
    totals[0] += fame[pois[i]];
    totals[1] += returns[pois[i]];
    totals[2] += breadth[pois[i]];
    totals[3] += Math.log(Math.max(counts[i], 1));
  }
  return [...totals.map((total) => total / (visits + 2)), Math.log1p(cities), Math.log1p(visits)];
}

/** The habits that one case shows as well: tags a photo, photos a POI, and POIs a city. */
const habitsOnTrips = (tags: number, photos: number, pois: number, cities: number): number[] => [
  Math.log1p(tags / Math.max(photos, 1)),
  Math.log1p(photos / pois),
  Math.log(pois / cities),
];

const [ELSEWHERE, ON_TRIPS] = [6, 3];

const sumsOfHabits = derivedByCity((data, city) => {
  const guests = guestsOf(data, city);
  const { start, items } = data.visits;
  const elsewhere = Array.from(guests.users, (user, guest) => {
    const range = [start[user], start[user + 1]];
    return guests.isAway[guest]
      ? habitsElsewhere(data, city, items.subarray(...range), data.counts.subarray(...range))
      : [];
  });
  const here = Array.from(guests.firstVisit, (from, guest) => {
    const to = from + lengthOf(guests.cases, guest);
    const tags = sum(data.tagCounts.subarray(data.tags.start[from], data.tags.start[to]));
    return habitsOnTrips(tags, sum(data.counts.subarray(from, to)), to - from, 1);
  });
  const summed = (habits: number[][], length: number) =>
    Array.from({ length }, (_, habit) => sumsOf(guests, (guest) => habits[guest][habit] ?? 0));
  return { elsewhere: summed(elsewhere, ELSEWHERE), here: summed(here, ON_TRIPS) };
});

/** A POI's leaning is shrunk as if it had this many more guests, all of them average. */
const PRIOR_GUESTS = 5;
/** In standard deviations. Nothing is known of how a rarer habit shows. */
const FARTHEST = 3;

function leaningToward(habit: number, sums: Votes, among: Votes, pois: Int32Array): Feature {
  const mean = sums.total / among.total;
  const deviation = Math.sqrt(sums.squares / among.total - mean * mean);
  if (!(deviation > 0.001)) return undefined;
  const own = Math.max(-FARTHEST, Math.min((habit - mean) / deviation, FARTHEST)) / deviation;
  const feature = new Float64Array(pois.length);
  for (let i = 0; i < pois.length; i++) {
    const guests = among.byPoi[pois[i]];
    feature[i] = (own * (sums.byPoi[pois[i]] - mean * guests)) / (guests + PRIOR_GUESTS);
  }
  return feature;
}

export const habits: SignalKind = {
  label: 'Visitors with your habits',
  prior: new Array<number>(ELSEWHERE + ON_TRIPS).fill(0),
  features({ data, city, traveller, guests, own, everyone, travellers }, pois) {
    const { visits, counts, tagCounts } = traveller;
    if (visits.length === 0) return [];
    const sums = sumsOfHabits(data, city);
    const cityOf = cityOfPois(data);
    const cities = new Set(visits.map((poi) => cityOf[poi])).size;
    return [
      ...habitsElsewhere(data, city, visits, counts).map((habit, at) =>
        leaningToward(habit, less(sums.elsewhere[at], guests, own), travellers, pois),
      ),
      ...habitsOnTrips(sum(tagCounts), sum(counts), visits.length, cities).map((habit, at) =>
        leaningToward(habit, less(sums.here[at], guests, own), everyone, pois),
      ),
    ];
  },
};
