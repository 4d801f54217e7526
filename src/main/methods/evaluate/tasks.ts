// Which cases are asked for. A case is all of one user's visits in one city.
import { listAt, type Lists } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import { visitsElsewhere } from '../recommend/history.ts';
import { caseOf, type Visits } from '../recommend/training.ts';
import { busiestCity, visitorsByCity } from '../recommend/visits.ts';

export interface Case {
  user: number;
  target: number;
}

/** A case, asked for from one city. Under the paper's task a case has one for each pair that it is in. */
export interface Question extends Case {
  source: number;
}

/** What a task is set from. */
export interface Evidence {
  all: Visits;
  /** What lies before the cut-off, under a split by time; else all. Homes and histories are found in it. */
  past: Visits;
  /** Only cases that begin at this time or later are asked for. */
  cutoff?: number;
  /** Each user's homes, as the data names them. Some have several. */
  namedHomes: Lists;
}

export const isAtHome = ({ past, namedHomes }: Evidence, { user, target }: Case): boolean =>
  past.homes[user] === target || listAt(namedHomes, user).includes(target);

export function caseSize(data: Visits, user: number, city: number): number {
  const [from, to] = caseOf(data, user, city);
  return to - from;
}

function isOpen({ all, cutoff }: Evidence, { user, target }: Case): boolean {
  const times = all.times.subarray(...caseOf(all, user, target));
  if (cutoff === undefined) return times.length > 0;
  return times.some((time) => time >= cutoff) && !times.some((time) => time < cutoff);
}

/** The paper's task (section VI-B): each user of a pair with a visit in its target city. */
export const pairQuestions = (
  evidence: Evidence,
  pairs: { source: number; target: number; users: Int32Array }[],
): Question[] =>
  pairs
    .flatMap(({ source, target, users }) => Array.from(users, (user) => ({ user, source, target })))
    .filter((question) => isOpen(evidence, question))
    .filter(({ user, source }) => evidence.cutoff === undefined || caseSize(evidence.past, user, source) > 0);

const byCities = (a: Question, b: Question): number =>
  a.target - b.target || a.source - b.source || a.user - b.user;

/** Cases away from home with at least `leastPois`, in cities that have at least `leastCases` of them. */
export function awayQuestions(evidence: Evidence, leastPois: number, leastCases: number): Question[] {
  const { all, past, cutoff } = evidence;
  const hasHistory = (user: number): boolean => cutoff === undefined || listAt(past.visits, user).length > 0;
  return visitorsByCity(all).flatMap((visitors, target) => {
    const away = visitors
      .map((user) => ({ user, source: past.homes[user], target }))
      .filter(({ user, source }) => source >= 0 && caseSize(all, user, target) >= leastPois)
      .filter(
        (question) =>
          !isAtHome(evidence, question) && hasHistory(question.user) && isOpen(evidence, question),
      );
    return away.length >= leastCases ? away.sort(byCities) : [];
  });
}

/** The user's own cases, each asked for from the home that is left when they are hidden. Without one, `source` is -1. */
export function givenQuestions(all: Visits, cases: Case[]): Question[] {
  const hidden = Map.groupBy(cases, ({ user }) => user);
  return cases
    .filter(({ user, target }) => caseSize(all, user, target) > 0)
    .map(({ user, target }) => {
      const own = hidden.get(user)!;
      const ranges = own.map((each) => caseOf(all, user, each.target));
      const left = visitsElsewhere(all, user, target).filter((visit) =>
        ranges.every(([from, to]) => visit < from || visit >= to),
      );
      const named = all.namedHomes[user];
      const isUsable = named >= 0 && own.every((each) => each.target !== named);
      const source = isUsable
        ? named
        : busiestCity(
            Int32Array.from(left, (visit) => all.visits.items[visit]),
            all.cityStart,
          );
      return { user, source, target };
    })
    .sort(byCities);
}

/** Cases that are hidden together, fold by fold. */
export type HiddenCases = (Case & { fold: number })[];

/** Deals each user's cases to different folds, as far as they go. No user's deal depends on another's. */
export function dealCases(cases: Case[], ids: string[], folds: number, seed: number): HiddenCases {
  return [...Map.groupBy(cases, ({ user }) => user)].flatMap(([user, own]) => {
    const random = new Random(seed, 'folds', ids[user]);
    const order = random.shuffle(Array.from({ length: folds }, (_, fold) => fold));
    const targets = [...new Set(own.map(({ target }) => target))].sort((a, b) => a - b);
    return random.shuffle(targets).map((target, at) => ({ user, target, fold: order[at % folds] }));
  });
}
