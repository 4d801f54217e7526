// What Kindred learns: weights for before and during the trip, and how to tell that a city is someone's home.
import { indices, selectLists } from '../../math/lists.ts';
import type { Training } from '../method.ts';
import { firstFrom, type Traveller, type TrainingData } from '../training.ts';
import { casesOf, chooseCases, lessonsOf, type Case } from './lessons.ts';
import { fitRanker } from './ranker.ts';
import type { SignalKind } from './signals/signal.ts';

export interface Model {
  before: number[];
  during: number[];
  /** The share of cases that are at home, by the `sizeClass` of the user's largest other case. */
  homeShares: number[];
}

const sizeClass = (size: number): number => Math.round(2 * Math.log2(size));

function homeSharesOf(data: TrainingData, cases: Case[]): number[] {
  const telling = cases.filter(({ user, largestOther }) => largestOther > 0 && data.namedHomes[user] < 0);
  const shares: number[] = [];
  for (const [size, alike] of Map.groupBy(telling, ({ largestOther }) => sizeClass(largestOther)))
    shares[size] = alike.filter(({ isHome }) => isHome).length / (alike.length + 1);
  return Array.from(shares, (share) => share ?? 0);
}

/** The paper's task also asks for home towns, and hides that they are. Few POIs anywhere else give it away. */
export function chanceOfHome(
  { homeShares }: Model,
  data: TrainingData,
  city: number,
  { user, home, visits }: Traveller,
): number {
  if (home < 0 || home === city || data.namedHomes[user] >= 0) return Number(home === city);
  const size = firstFrom(visits, data.cityStart[home + 1]) - firstFrom(visits, data.cityStart[home]);
  return homeShares[sizeClass(size)] ?? 0;
}

function fitModel(
  data: TrainingData,
  signals: SignalKind[],
  seed: number,
  checkpoint: Training['checkpoint'],
): Model {
  const cases = casesOf(data);
  const lessons = lessonsOf(data, chooseCases(cases, seed), signals, seed, (share) =>
    checkpoint(0.8 * share),
  );
  const before = fitRanker(
    lessons.before,
    signals.flatMap(({ prior }) => prior),
    () => checkpoint(0.8),
  );
  const during = fitRanker(lessons.during, before, () => checkpoint(0.9));
  return { before, during, homeShares: homeSharesOf(data, cases) };
}

/** Where the data holds the answers, users fall into this many groups. Each has a model that never saw them. */
const GROUPS = 3;

export const modelFor = (models: Model[], user: number): Model => models[Math.max(user, 0) % models.length];

function withoutGroup(data: TrainingData, group: number): TrainingData {
  const isKept = (user: number): boolean => user % GROUPS !== group;
  const start = new Int32Array(data.visits.start.length);
  const kept: number[] = [];
  for (const user of indices(data.homes.length)) {
    if (isKept(user))
      for (let visit = data.visits.start[user]; visit < data.visits.start[user + 1]; visit++)
        kept.push(visit);
    start[user + 1] = kept.length;
  }
  const visits = new Int32Array(kept);
  return {
    ...data,
    visits: { start, items: visits.map((visit) => data.visits.items[visit]) },
    counts: visits.map((visit) => data.counts[visit]),
    times: Float64Array.from(visits, (visit) => data.times[visit]),
    tags: selectLists(data.tags, visits),
    tagCounts: selectLists({ start: data.tags.start, items: data.tagCounts }, visits).items,
    homes: data.homes.map((home, user) => (isKept(user) ? home : -1)),
  };
}

export function fitModels(
  { data, seed, holdsAnswers, checkpoint }: Omit<Training, 'settings'>,
  signals: SignalKind[],
): Model[] {
  if (!holdsAnswers) return [fitModel(data, signals, seed, checkpoint)];
  return Array.from({ length: GROUPS }, (_, group) =>
    fitModel(withoutGroup(data, group), signals, seed, (share) => checkpoint((group + share) / GROUPS)),
  );
}
