// Kindred: signals about each POI, weighted by a ranker that is fitted on the cases of the training data.
import { PALETTE } from '../../../../shared/figure.ts';
import { descendingOrder, indices, listAt, packLists } from '../../math/lists.ts';
import { Random } from '../../math/random.ts';
import { method, type Signal } from '../method.ts';
import { cityOfPois, type TrainingData } from '../training.ts';
import { fitRanker, type Lesson } from './ranker.ts';
import { arrivalOf, SIGNALS, signalsOf } from './signals.ts';

/** Popularity, and typed interests by Bayes's rule. */
const PRIOR = [1, 0, 0, 0, 0, 1];
const MOST_LESSONS = 600;
const CANDIDATES = 60;
const GROUPS = 2;

function learn(data: TrainingData, seed: number): number[] {
  const cityOf = cityOfPois(data);
  const cases = [...data.homes].flatMap((home, user) =>
    [...new Set(listAt(data.visits, user).map((poi) => cityOf[poi]))]
      .filter((city) => city !== home)
      .map((city) => ({ user, city })),
  );
  const chosen = new Random(seed, 'kindred').shuffle(cases).slice(0, MOST_LESSONS);
  const lessons = chosen.map(({ user, city }, at): Lesson => {
    const { traveller, answers } = arrivalOf(data, user, city, at % 3);
    const signals = signalsOf(data, city, traveller);
    const first = data.cityStart[city];
    const pois = [...descendingOrder(signals[0]).subarray(0, CANDIDATES)].filter(
      (poi) => !traveller.seen.includes(first + poi),
    );
    return {
      features: Float32Array.from(pois.flatMap((poi) => signals.map((signal) => signal[poi]))),
      visited: Float32Array.from(pois, (poi) => Number(answers.includes(first + poi))),
    };
  });
  return fitRanker(lessons, PRIOR, 5);
}

/** The data less one group's visits. Fitting reads no count, time or tag. */
const without = (data: TrainingData, group: number): TrainingData => ({
  ...data,
  visits: packLists(
    Array.from(indices(data.homes.length), (user) =>
      user % GROUPS === group ? [] : listAt(data.visits, user),
    ),
  ),
});

export const kindred = method({
  label: 'Kindred',
  description: 'Ours: popularity, lifted by the signals that foretell trips in this corpus.',
  colour: PALETTE.vermilion,
  version: 2,
  parameters: {},
  leaveOneOut: 'itself',
  logScores: true,
  keepsModel: true,
  fit: ({ data, seed, holdsAnswers }) =>
    holdsAnswers
      ? Array.from(indices(GROUPS), (group) => learn(without(data, group), seed))
      : [learn(data, seed)],
  scorer({ data }, { city, travellers }, rankers) {
    const explain = (at: number): Signal[] => {
      const weights = rankers[Math.max(travellers[at].user, 0) % rankers.length];
      return signalsOf(data, city, travellers[at]).map((values, signal) => ({
        label: SIGNALS[signal],
        lifts: values.map((value) => value * weights[signal]),
      }));
    };
    return {
      explain,
      score(at, scores) {
        for (const { lifts } of explain(at)) lifts.forEach((lift, poi) => (scores[poi] += lift));
      },
    };
  },
});
