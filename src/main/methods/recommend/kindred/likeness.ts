// How like an asker each visitor of the target city is, and how well their tags fit each of its clusters.
// The asker is described by other cities alone. Their own trip to the target, if any, is taken out of all else.
import { lengthOf, listAt, type Lists } from '../../math/lists.ts';
import { similaritiesOf, type Similarities } from '../profiles.ts';
import type { Term } from './settings.ts';
import { elsewhere, type Atlas } from './travellers.ts';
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

export interface Likeness {
  /** The asker's number among the city's users, or -1. */
  own: number;
  /** Each voter's. */
  weights: Float32Array;
  /** For each cluster, the sum of the cosines between the asker's tags and other voters' there. */
  tagFit: Float32Array;
  /** How many cosines that is. */
  tagVoters: Uint16Array;
}

/** Cosines between bags of items, in which an item weighs the root of its count, times its own weight. */
function cosinesOf(bags: ArrayLike<number>[], weights: Float64Array): Similarities {
  const counts = new Int32Array(weights.length);
  const start = new Int32Array(bags.length + 1);
  const items: number[] = [];
  const shares: number[] = [];
  bags.forEach((bag, row) => {
    for (let i = 0; i < bag.length; i++) if (counts[bag[i]]++ === 0) items.push(bag[i]);
    for (let i = start[row]; i < items.length; i++) {
      shares.push(Math.sqrt(counts[items[i]]) * weights[items[i]]);
      counts[items[i]] = 0;
    }
    start[row + 1] = items.length;
  });
  const profiles = {
    start,
    items: new Int32Array(items),
    shares: new Float64Array(shares),
    dimensions: weights.length,
  };
  return similaritiesOf(profiles, 'cosine');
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
  const tagsHere = (lists: Lists, at: number): Int32Array =>
    listAt(lists, at).map((tag) => atlas.tags.of[target][tag]);

  // Rows: the voters, then the sightings, then the askers.
  const tagBags = [
    ...known.map(({ tags }, voter) => [...tags, ...tagsHere(here.tags, voters[voter])]),
    ...Array.from(sightings.user, (_, at) => tagsHere(sightings.tags, at)),
    ...asking.map(({ tags }, at) => [...tags, ...askers[at].tags]),
  ];
  const placeBags = [...known, ...asking].map(({ places }) => places);
  const tagCosines = cosinesOf(tagBags, idf);
  const placeCosines = cosinesOf(placeBags, new Float64Array(placeCount).fill(1));
  const perVoter = (): Float64Array => new Float64Array(voters.length);

  for (const [at, asker] of asking.entries()) {
    const own = atlas.users.of[target].indexOf(askers[at].user);
    const [tags, places] = [new Float64Array(tagBags.length), new Float64Array(placeBags.length)];
    tagCosines(tagBags.length - askers.length + at, tags);
    placeCosines(voters.length + at, places);

    const tagFit = new Float32Array(sightings.clusterCount);
    const tagVoters = new Uint16Array(sightings.clusterCount);
    for (let i = 0; i < sightings.user.length; i++) {
      if (sightings.user[i] === own) continue;
      tagFit[sightings.cluster[i]] += tags[voters.length + i];
      tagVoters[sightings.cluster[i]]++;
    }

    const era = perVoter();
    for (const day of asker.days) {
      for (let voter = 0; voter < era.length; voter++) {
        // An undated trip is neither near nor far.
        era[voter] +=
          (ERA_DAYS / (ERA_DAYS + Math.abs(day - here.day[voters[voter]])) || 0.5) / asker.days.length;
      }
    }

    const terms = {
      tags: tags.slice(0, voters.length),
      places: places.slice(0, voters.length),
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
    yield { own, terms, tagFit, tagVoters };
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
  const sums = new Float64Array(terms.tags.length);
  for (const [term, weight] of Object.entries(weights)) {
    const values = terms[term as Term];
    for (let voter = 0; voter < sums.length; voter++) sums[voter] += weight * values[voter];
  }
  return new Float32Array(sums.map(Math.exp));
}
