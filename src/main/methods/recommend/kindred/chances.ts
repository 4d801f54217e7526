// Kindred's score of a POI: its popularity, times two lifts. A lift is how much more the POI is visited
// under one weighting of the voters than by all of them alike, shrunk toward 1 where visitors are few.
//
// The voters' lift weights those who resemble the asker, and who were at or near the POIs already seen.
// The tags' lift weights a visit by how well the voter's tags at that very POI fit the asker's.
import { metresBetween } from '../../math/geo.ts';
import { groupByLabel, lengthOf, listCount, selectLists } from '../../math/lists.ts';
import type { Histories } from '../../places/histories.ts';
import type { Pois } from '../../places/merge.ts';
import { addList } from '../ballot.ts';
import { lift } from './lift.ts';
import type { Likeness } from './likeness.ts';
import { PRIOR_VOTERS, type Blend } from './settings.ts';
import { votersAmong } from './voters.ts';

/** Places closer than this are much the same place. */
const NEAR_METRES = 200;

export interface Chances {
  /** For each POI, above 0 and roughly in proportion to the chance of a visit. */
  scores: Float64Array;
  /** What its popularity was multiplied by: for like travellers, for its tags, and further for what was seen. */
  lifts: Record<'alike' | 'tags' | 'company', Float64Array>;
}

export function chancesIn(
  histories: Histories,
  pois: Pick<Pois, 'lat' | 'lon' | 'poiOfCluster'>,
  blend: Blend,
): (asker: Likeness, seen: ArrayLike<number>) => Chances {
  const poiCount = histories.visitors.length;
  const userCount = listCount(histories.visits);
  const voters = votersAmong(userCount);
  const visits = selectLists(histories.visits, voters);
  const voterOfVisit = new Int32Array(visits.items.length);
  voters.forEach((_, voter) => voterOfVisit.fill(voter, visits.start[voter], visits.start[voter + 1]));
  const byPoi = groupByLabel(visits.items, poiCount);
  const visitors = byPoi.items.map((visit) => voterOfVisit[visit]);
  const breadthTo = (power: number): Float64Array =>
    Float64Array.from(voters, (_, voter) => Math.max(lengthOf(visits, voter), 1) ** power);
  const [breadth, tripBreadth] = [breadthTo(blend.breadth), breadthTo(blend.tripBreadth)];
  const perPoi = (): Float64Array => new Float64Array(poiCount);

  function tally(weights: Float64Array, own: number): Float64Array {
    if (own >= 0) weights[own] = 0;
    const votes = perPoi();
    for (let poi = 0; poi < poiCount; poi++) {
      let total = 0;
      for (let i = byPoi.start[poi]; i < byPoi.start[poi + 1]; i++) total += weights[visitors[i]];
      votes[poi] = total;
    }
    return votes;
  }

  const closenesses = new Map<string, Float64Array>();
  /** Each voter's weight as company at one of so many seen POIs. */
  function closenessTo(seen: number, among: number): Float64Array {
    const known = closenesses.get(`${seen}/${among}`);
    if (known) return known;
    const there = { lat: pois.lat[seen], lon: pois.lon[seen] };
    const byPlace = pois.lat.map((lat, poi) => {
      // A visit log need not say where its POIs are.
      const distance = Math.log1p(metresBetween(there, { lat, lon: pois.lon[poi] }) / NEAR_METRES) || 0;
      return Math.exp((poi === seen ? blend.shared : blend.distance * distance) / among ** blend.redundancy);
    });
    const closeness = new Float64Array(voters.length);
    for (let i = 0; i < visits.items.length; i++) {
      closeness[voterOfVisit[i]] = Math.max(closeness[voterOfVisit[i]], byPlace[visits.items[i]]);
    }
    closenesses.set(`${seen}/${among}`, closeness);
    return closeness;
  }

  const weights = new Float64Array(voters.length);
  return (asker, seen) => {
    const own = voters.indexOf(asker.own);
    const plain = perPoi().map((_, poi) => lengthOf(byPoi, poi));
    if (own >= 0) addList(plain, visits, own, -1);

    for (let voter = 0; voter < weights.length; voter++)
      weights[voter] = asker.weights[voter] * breadth[voter];
    const alike = lift(tally(weights, own), plain, PRIOR_VOTERS.voters, blend.power);

    const [tags, tagVoters] = [perPoi(), perPoi()];
    pois.poiOfCluster.forEach((poi, cluster) => {
      tags[poi] += asker.tagFit[cluster];
      tagVoters[poi] += asker.tagVoters[cluster];
    });
    lift(tags, tagVoters, PRIOR_VOTERS.tags, asker.tagPower);

    let company = perPoi().fill(1);
    if (seen.length > 0) {
      for (let voter = 0; voter < weights.length; voter++)
        weights[voter] = asker.weights[voter] * tripBreadth[voter];
      for (let i = 0; i < seen.length; i++) {
        const closeness = closenessTo(seen[i], seen.length);
        for (let voter = 0; voter < weights.length; voter++) weights[voter] *= closeness[voter];
      }
      company = lift(tally(weights, own), plain, PRIOR_VOTERS.voters, blend.tripPower);
      for (let poi = 0; poi < poiCount; poi++) company[poi] /= alike[poi];
    }

    const scores = new Float64Array(histories.visitors);
    if (asker.own >= 0) addList(scores, histories.visits, asker.own, -1);
    for (let poi = 0; poi < poiCount; poi++) {
      scores[poi] = ((scores[poi] + 0.5) / (userCount + 1)) * alike[poi] * tags[poi] * company[poi];
    }
    return { scores, lifts: { alike, tags, company } };
  };
}
