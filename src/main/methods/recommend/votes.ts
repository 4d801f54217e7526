// Who may vote for a traveller (section VI-B), and their votes (Eq. 10).
import { addList, lengthOf, listAt, packLists, type Lists } from '../math/lists.ts';
import { cityCases } from './city-cases.ts';
import { visitsElsewhere } from './history.ts';
import { caseOf, firstFrom, poiCountOf, type Visits } from './training.ts';
import { visitorsByCity } from './visits.ts';

/** The source of those who are compared by their visits to all other cities. */
export const ANYWHERE = -1;

/** Some queries for one city, and the users among whom their neighbours are sought. */
export interface Electorate {
  /** The city in which users are compared, or `ANYWHERE`. */
  source: number;
  target: number;
  /** The voters, rising, and after them those who only ask. */
  users: Int32Array;
  voterCount: number;
  /** For each of its queries: its place in its batch, and its user's place in `users`. */
  queries: Int32Array;
  asking: Int32Array;
}

/** `active` has each user's cities with enough photos. Voters have fewer than `fewerThan` POIs in the source, unless it is 0. */
export function voterFinder(
  data: Visits,
  active: Lists,
  fewerThan: number,
): (source: number, target: number) => number[] {
  const visitors = visitorsByCity(data);
  const known = new Map<number, Map<number, number[]>>();
  function bySource(target: number): Map<number, number[]> {
    const voters = new Map<number, number[]>();
    const add = (source: number, user: number, pois: number): unknown =>
      pois < (fewerThan || Infinity) &&
      (voters.get(source) ?? voters.set(source, []).get(source)!).push(user);
    const poisIn = (user: number, city: number): number => {
      const [from, to] = caseOf(data, user, city);
      return to - from;
    };
    for (const user of visitors[target]) {
      const elsewhere = lengthOf(data.visits, user) - poisIn(user, target);
      if (elsewhere > 0) add(ANYWHERE, user, elsewhere);
      const cities = listAt(active, user);
      if (cities.includes(target)) for (const source of cities) add(source, user, poisIn(user, source));
    }
    return voters;
  }
  return (source, target) =>
    (known.get(target) ?? known.set(target, bySource(target)).get(target)!).get(source) ?? [];
}

export function electorateOf(
  source: number,
  target: number,
  voters: number[],
  queries: Int32Array,
  askers: Int32Array,
): Electorate {
  const [rising, users] = [Int32Array.from(voters), [...voters]];
  const asking = askers.map((user) => {
    const at = firstFrom(rising, user);
    return rising[at] === user ? at : users.push(user) - 1;
  });
  return { source, target, users: Int32Array.from(users), voterCount: voters.length, queries, asking };
}

/** With so few voters, everyone is a neighbour, and neither profiles nor the metric can matter. */
export const everyoneVotes = (
  { voterCount, asking }: Electorate,
  { ns, selfNeighbour }: { ns: number; selfNeighbour: boolean },
): boolean =>
  voterCount <= ns || (voterCount === ns + 1 && !selfNeighbour && asking.every((row) => row < voterCount));

/** Each user's POIs where they are compared, numbered from 0 there. */
export function comparedVisits(
  data: Visits,
  { source, target, users }: Electorate,
  kept?: Uint8Array,
): { visits: Lists; poiCount: number } {
  const skipped = poiCountOf(data, target);
  const numberOf = (poi: number): number =>
    source === ANYWHERE ? poi - (poi < data.cityStart[target] ? 0 : skipped) : poi - data.cityStart[source];
  const visits = packLists(
    Array.from(users, (user) =>
      visitsElsewhere(data, user, target, source, kept).map((visit) => numberOf(data.visits.items[visit])),
    ),
  );
  return { visits, poiCount: source === ANYWHERE ? data.lat.length - skipped : poiCountOf(data, source) };
}

/** The cases of the target city's visitors, and which of them is each voter's. */
export function votersCases(
  data: Visits,
  { target, users, voterCount }: Electorate,
): { cases: Lists; ofVoter: number[] } {
  const { users: visitors, cases } = cityCases(data, target);
  const ofVoter: number[] = [];
  for (let visitor = 0; visitor < visitors.length && ofVoter.length < voterCount; visitor++)
    if (visitors[visitor] === users[ofVoter.length]) ofVoter.push(visitor);
  return { cases, ofVoter };
}

/** Adding a usual voter's votes takes as long as copying so many scores. */
const VOTE_COST = 100;

/** Each query's first `ns` neighbours vote. Without neighbours all voters do, the asker too only if `selfNeighbour`. */
export function voteCounter(
  data: Visits,
  electorate: Electorate,
  neighbours: Lists | undefined,
  { ns, selfNeighbour }: { ns: number; selfNeighbour: boolean },
): (query: number, scores: Float64Array) => void {
  const { cases, ofVoter } = votersCases(data, electorate);
  if (neighbours) {
    return (query, scores) => {
      const from = neighbours.start[query];
      for (let i = from, to = Math.min(from + ns, neighbours.start[query + 1]); i < to; i++)
        addList(scores, cases, ofVoter[neighbours.items[i]], 1);
    };
  }
  // A few votes are quicker to add again than a city's scores are to copy.
  const isFew = ofVoter.length * VOTE_COST < poiCountOf(data, electorate.target);
  const addAll = (scores: Float64Array): void => {
    for (const own of ofVoter) addList(scores, cases, own, 1);
  };
  const all = new Float64Array(isFew ? 0 : poiCountOf(data, electorate.target));
  if (!isFew) addAll(all);
  return (query, scores) => {
    if (isFew) addAll(scores);
    else scores.set(all);
    if (!selfNeighbour && electorate.asking[query] < electorate.voterCount)
      addList(scores, cases, ofVoter[electorate.asking[query]], -1);
  };
}

/** The votes for a batch, whose queries these electorates divide among them. */
export function batchVotes(
  data: Visits,
  electorates: Electorate[],
  neighbours: (Lists | undefined)[],
  rules: Parameters<typeof voteCounter>[3],
): (query: number, scores: Float64Array) => void {
  const counters = electorates.map((electorate, at) => voteCounter(data, electorate, neighbours[at], rules));
  const [electorateOfQuery, placeThere]: number[][] = [[], []];
  electorates.forEach(({ queries }, electorate) =>
    queries.forEach((query, place) => {
      electorateOfQuery[query] = electorate;
      placeThere[query] = place;
    }),
  );
  return (query, scores) => counters[electorateOfQuery[query]](placeThere[query], scores);
}
