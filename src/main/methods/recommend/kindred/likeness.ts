// How like an asker each visitor of the target city is, and how well their tags fit each of its clusters.
// The asker is described by other cities alone. Their own trip to the target, if any, is taken out of all else.
import { lengthOf, listAt } from '../../math/lists.ts';
import { cosinesOf } from './cosines.ts';
import type { Term } from './settings.ts';
import { tagFitsOf, type TagFit } from './tag-fit.ts';
import { elsewhere, type Atlas, type Traveller } from './travellers.ts';
import { HABITS, type Trips } from './trips.ts';
import { votersAmong, type Sightings } from './voters.ts';

/** Trips this many days apart are half as alike as trips on one day. */
const ERA_DAYS = 1500;

export interface Question {
  atlas: Atlas;
  target: number;
  sightings: Sightings;
  /** By their numbers in the atlas: a user (or -1), and any tags besides those on their photos. */
  askers: { user: number; tags: number[] }[];
}

export interface Likeness extends TagFit {
  /** The asker's number among the city's users, or -1. */
  own: number;
  /** Each voter's. */
  weights: Float32Array;
}

/** For each asker in turn: each term's value for every voter, and the fit of their tags. */
export function* likenessTerms({
  atlas,
  target,
  sightings,
  askers,
}: Question): Generator<Omit<Likeness, 'weights'> & { terms: Record<Term, Float64Array> }> {
  const here = atlas.cities[target];
  const { traveller, idf, placeCount } = elsewhere(atlas, target);
  const voters = votersAmong(here.photos.length);
  const known = Array.from(voters, (user) => traveller(atlas.users.of[target][user]));
  const asking = askers.map(({ user }) => traveller(user));
  const typical = traveller(-1).habits;

  const placesOf = (travellers: Traveller[]): number[][] => travellers.map(({ places }) => places);
  const placeCosines = cosinesOf(placesOf(known), placesOf(asking), new Float64Array(placeCount).fill(1));
  const tagFitOf = tagFitsOf(
    {
      ...sightings,
      tags: { ...sightings.tags, items: sightings.tags.items.map((tag) => atlas.tags.of[target][tag]) },
    },
    known.map(({ tags }, voter) => ({ user: voters[voter], tags })),
    asking.map(({ tags }, at) => [...tags, ...askers[at].tags]),
    idf,
  );
  const perVoter = (): Float64Array => new Float64Array(voters.length);

  for (const [at, asker] of asking.entries()) {
    const own = atlas.users.of[target].indexOf(askers[at].user);
    const era = perVoter();
    for (const day of asker.days) {
      for (let voter = 0; voter < era.length; voter++) {
        // An undated trip is neither near nor far.
        era[voter] +=
          (ERA_DAYS / (ERA_DAYS + Math.abs(day - here.day[voters[voter]])) || 0.5) / asker.days.length;
      }
    }

    const terms = {
      places: placeCosines(at).slice(),
      era,
    } as Record<Term, Float64Array>;
    for (const habit of HABITS) {
      const values = habit === 'pinning' && own >= 0 ? pinningWithout(here, own) : here.habits[habit];
      const [level, gap] = [perVoter(), perVoter()];
      const [usual, expected] = [typical[habit], asker.habits[habit]];
      for (let voter = 0; voter < level.length && !Number.isNaN(usual); voter++) {
        const value = values[voters[voter]];
        level[voter] = Number.isNaN(value) ? usual : value;
        gap[voter] = Math.abs(level[voter] - expected);
      }
      terms[habit] = level;
      terms[`${habit}Gap`] = gap;
    }
    yield { own, terms, ...tagFitOf(at, own) };
  }
}

/** Everyone's share of photos on a shared point, had one user never come. */
function pinningWithout({ habits, photos, pinnedWith }: Trips, user: number): Float64Array {
  if (lengthOf(pinnedWith, user) === 0) return habits.pinning;
  const pinning = habits.pinning.slice();
  for (const other of listAt(pinnedWith, user))
    pinning[other] = (Math.round(pinning[other] * photos[other]) - 1) / photos[other];
  return pinning;
}

/** Each voter's weight: the exponential of the weighted sum of terms. */
export function voterWeights(terms: Record<Term, Float64Array>, weights: Record<Term, number>): Float32Array {
  const sums = new Float64Array(terms.era.length);
  for (const [term, weight] of Object.entries(weights)) {
    const values = terms[term as Term];
    for (let voter = 0; voter < sums.length; voter++) sums[voter] += weight * values[voter];
  }
  return new Float32Array(sums.map(Math.exp));
}
