// Lessons for the ranker: cases of the training data, each hidden in turn and asked for as a query would be.
import { addScaled, ratio, scopedColumns, zeros } from '../../math/columns.ts';
import { indices, sum } from '../../math/lists.ts';
import { Random } from '../../math/random.ts';
import { travellerOf } from '../history.ts';
import { caseOf, cityOfPois, visitorCountsIn, type TrainingData, derivedByCity } from '../training.ts';
import type { Votes } from './crowd.ts';
import type { Lesson } from './ranker.ts';
import { evidenceFor, featuresOf } from './signals/index.ts';
import { companyOf } from './signals/seen.ts';
import type { Evidence, SignalKind } from './signals/signal.ts';

export interface Case {
  user: number;
  city: number;
  size: number;
  isHome: boolean;
  /** The size of the user's largest other case, or 0. */
  largestOther: number;
}

export function casesOf(data: TrainingData): Case[] {
  const [{ start, items }, cityOf] = [data.visits, cityOfPois(data)];
  const cases: Case[] = [];
  data.homes.forEach((home, user) => {
    const own: Case[] = [];
    for (let visit = start[user]; visit < start[user + 1]; visit += own.at(-1)!.size) {
      const city = cityOf[items[visit]];
      own.push({
        user,
        city,
        size: caseOf(data, user, city)[1] - visit,
        isHome: city === home,
        largestOther: 0,
      });
    }
    const [largest, second = 0] = own.map(({ size }) => size).sort((a, b) => b - a);
    for (const each of own) each.largestOther = each.size === largest ? second : largest;
    cases.push(...own);
  });
  return cases;
}

/** Limits on the work, whatever the corpus's size. */
const MOST_AWAY = 1500;
const MOST_AT_HOME = 400;
const MOST_ON_TRIP = 800;
const CANDIDATES = 40;
/** A case with fewer POIs is as often a stopover as a trip, so such cases are taken last. */
const FULL_TRIP = 3;
/** A list's head has room for about this many POIs, so a larger case counts for no more. */
const HEAD = 10;

/** The cases to learn from, the most telling first. */
export function chooseCases(cases: Case[], seed: number): Case[] {
  const worth = ({ size, largestOther }: Case): number =>
    Math.min(size, FULL_TRIP) + (largestOther > 0 ? FULL_TRIP : 0);
  const ordered = new Random(seed, 'kindred').shuffle(cases.slice()).sort((a, b) => worth(b) - worth(a));
  const left = [MOST_AWAY, MOST_AT_HOME];
  return ordered.filter(({ isHome }) => left[Number(isHome)]-- > 0);
}

/**
 * A corpus lists only POIs with some least number of visitors. One that falls short without the hidden case
 * gives that case away, and would teach that the unknown is likely.
 */
const fewestVisitors = derivedByCity((data, city) =>
  visitorCountsIn(data, city).reduce(
    (fewest, visitors) => (visitors > 0 ? Math.min(fewest, visitors) : fewest),
    Infinity,
  ),
);

/** The POIs that could head the list, by their shares of several kinds of vote. The answers play no part. */
function candidatesOf({
  data,
  city,
  traveller,
  everyone,
  travellers,
  likeness,
  company,
}: Evidence): Int32Array {
  const promise = zeros();
  const add = ({ byPoi, total }: Pick<Votes, 'byPoi' | 'total'>): void => {
    if (total > 0) addScaled(promise, byPoi, 1 / total);
  };
  [everyone, travellers, likeness.close].forEach(add);
  if (company) add(company.together);
  if (company?.metres) {
    const byPoi = ratio(everyone.byPoi, company.metres, [1, 0, 0], [1, 100]);
    add({ byPoi, total: sum(byPoi) });
  }
  for (const poi of traveller.seen) promise[poi - data.cityStart[city]] = -1;
  const fewest = fewestVisitors(data, city);
  const best: number[] = [];
  for (let poi = 0, least = -1; poi < promise.length; poi++) {
    if (promise[poi] <= least || everyone.byPoi[poi] < fewest) continue;
    let at = Math.min(best.length, CANDIDATES - 1);
    for (; at > 0 && promise[best[at - 1]] < promise[poi]; at--) best[at] = best[at - 1];
    best[at] = poi;
    if (best.length === CANDIDATES) least = promise[best[CANDIDATES - 1]];
  }
  return new Int32Array(best);
}

function lessonOf(signals: SignalKind[], evidence: Evidence, answers: Int32Array): Lesson[] {
  const pois = scopedColumns(() => candidatesOf(evidence));
  const first = evidence.data.cityStart[evidence.city];
  const visited = new Uint8Array(pois.map((poi) => Number(answers.includes(first + poi))));
  if (!visited.includes(1)) return [];
  return [
    { features: featuresOf(signals, evidence, pois), visited, weight: Math.min(1, HEAD / answers.length) },
  ];
}

/** Lessons before the trip, and with its first one to three POIs seen. */
export function lessonsOf(
  data: TrainingData,
  cases: Case[],
  signals: SignalKind[],
  seed: number,
  checkpoint: (fraction: number) => void,
): Record<'before' | 'during', Lesson[]> {
  const [before, during]: Lesson[][] = [[], []];
  const random = new Random(seed, 'kindred', 'seen');
  // A city at a time, so that its tables stay in the processor's cache.
  const order = indices(cases.length).sort((a, b) => cases[a].city - cases[b].city || a - b);
  order.forEach((at, done) => {
    checkpoint(done / cases.length);
    const { user, city, size, isHome } = cases[at];
    const traveller = travellerOf(data, { user, city, seen: new Int32Array() });
    const evidence = evidenceFor(data, city, traveller, Number(isHome));
    const [from] = caseOf(data, user, city);
    // By time where it tells, else by chance.
    const visits = random
      .shuffle(indices(size))
      .sort((a, b) => data.times[from + a] - data.times[from + b] || 0);
    const pois = visits.map((visit) => data.visits.items[from + visit]);
    before.push(...lessonOf(signals, evidence, pois));
    if (at >= MOST_ON_TRIP || size < 2) return;
    const seen = pois.subarray(0, 1 + random.below(Math.min(size - 1, 3)));
    traveller.seen = seen;
    during.push(
      ...lessonOf(signals, { ...evidence, company: companyOf(evidence) }, pois.subarray(seen.length)),
    );
  });
  return { before, during };
}
