// How like an asker each visitor of the target city is, and how well their tags fit each of its clusters.
// The asker is described by other cities alone. Their own trip to the target, if any, is taken out of all else.
import { lengthOf, listAt } from '../../math/lists.ts';
import { cosinesOf } from './cosines.ts';
import { TERM_WEIGHTS, type Term } from './settings.ts';
import { tagFitsOf, type TagFit } from './tag-fit.ts';
import { elsewhere, type Atlas } from './travellers.ts';
import { HABITS, type Habit, type Trips } from './trips.ts';
import { votersAmong, type Sightings } from './voters.ts';

/** Trips this many days apart are half as alike as trips on one day. */
const ERA_DAYS = 1500;

export interface Question {
  atlas: Atlas;
  target: number;
  /** The target's trips, which are never thinned. */
  here: Trips;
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

/** Each term's value for every voter. */
export type Terms = Record<Term, Float64Array>;

/** For each asker in turn, the fit of their tags and their terms, which the next asker's overwrite. */
export function* likenessTerms({
  atlas,
  target,
  here,
  sightings,
  askers,
}: Question): Generator<Omit<Likeness, 'weights'> & { terms: Terms }> {
  const { tagsOf, placesOf, daysOf, habitOf, idf, placeCount } = elsewhere(atlas, target);
  const voters = votersAmong(here.photos.length);
  const inAtlas = Array.from(voters, (user) => atlas.users.of[target][user]);
  const placeCosines = cosinesOf(
    inAtlas.map(placesOf),
    askers.map(({ user }) => placesOf(user)),
    new Float64Array(placeCount).fill(1),
  );
  const tagFitOf = tagFitsOf(
    {
      ...sightings,
      tags: { ...sightings.tags, items: sightings.tags.items.map((tag) => atlas.tags.of[target][tag]) },
    },
    inAtlas.map((user, voter) => ({ user: voters[voter], tags: tagsOf(user) })),
    askers.map(({ user, tags }) => [...tagsOf(user), ...tags]),
    idf,
  );
  const terms = Object.fromEntries(
    Object.keys(TERM_WEIGHTS).map((term) => [term, new Float64Array(voters.length)]),
  ) as Terms;

  const voterDays = Float64Array.from(voters, (user) => here.day[user]);

  function compareHabit(habit: Habit, values: Float64Array, expected: number): void {
    const [level, gap, usual] = [terms[habit], terms[`${habit}Gap`], habitOf(-1, habit)];
    if (Number.isNaN(usual)) return;
    for (let voter = 0; voter < level.length; voter++) {
      level[voter] = Number.isNaN(values[voters[voter]]) ? usual : values[voters[voter]];
      gap[voter] = Math.abs(level[voter] - expected);
    }
  }

  for (const [at, { user }] of askers.entries()) {
    const own = atlas.users.of[target].indexOf(user);
    terms.places.set(placeCosines(at));
    compareEras(daysOf(user), voterDays, terms.era);
    for (const habit of HABITS) {
      compareHabit(
        habit,
        habit === 'pinning' && own >= 0 ? pinningWithout(here, own) : here.habits[habit],
        habitOf(user, habit),
      );
    }
    yield { own, terms, ...tagFitOf(at, own) };
  }
}

/** Each voter's mean nearness in time to the asker's trips. */
function compareEras(days: number[], voterDays: Float64Array, era: Float64Array): void {
  era.fill(0);
  const share = ERA_DAYS / days.length;
  for (const day of days)
    for (let voter = 0; voter < era.length; voter++)
      era[voter] += share / (ERA_DAYS + Math.abs(day - voterDays[voter]));
  // An undated trip is neither near nor far.
  for (let voter = 0; voter < era.length; voter++) if (Number.isNaN(era[voter])) era[voter] = 0.5;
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
export function voterWeights(terms: Terms): Float32Array {
  const sums = new Float64Array(terms.era.length);
  for (const [term, weight] of Object.entries(TERM_WEIGHTS)) {
    const values = terms[term as Term];
    for (let voter = 0; voter < sums.length; voter++) sums[voter] += weight * values[voter];
  }
  const weights = new Float32Array(sums.length);
  for (let voter = 0; voter < sums.length; voter++) weights[voter] = Math.exp(sums[voter]);
  return weights;
}
