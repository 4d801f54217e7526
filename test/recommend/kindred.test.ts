import { describe, expect, test } from 'vitest';
import { descendingOrder, indices, listAt, mean, packLists } from '../../src/main/methods/math/lists.ts';
import { fitLogit } from '../../src/main/methods/math/logit.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { travellerOf } from '../../src/main/methods/recommend/history.ts';
import { kindred } from '../../src/main/methods/recommend/kindred/kindred.ts';
import { fitRanker } from '../../src/main/methods/recommend/kindred/ranker.ts';
import { evidenceFor, featuresOf, SIGNALS } from '../../src/main/methods/recommend/kindred/signals/index.ts';
import { popularity } from '../../src/main/methods/recommend/popularity.ts';
import { poiCountOf } from '../../src/main/methods/recommend/training.ts';
import { withoutCase } from '../../src/main/methods/recommend/visits.ts';
import { seededData, seededFold, visitedIn } from './seeded-fold.ts';

const NONE = new Int32Array();
const CITY = 1;

/** Also with POIs close together, counts, times, and homes that the data does not name. */
function fullData(users, poisEach) {
  const [data, random] = [seededData(2, users, poisEach), new Random(3)];
  return {
    ...data,
    lat: data.lat.map((lat) => lat / 5),
    lon: data.lon.map((lon) => lon / 5),
    counts: data.counts.map(() => 1 + random.below(4)),
    times: data.times.map(() => 1.4e9 + random.below(20) * 1e7 + random.below(1e5)),
    namedHomes: data.homes.map(() => -1),
  };
}

function fitted(method, data, { holdsAnswers = false, without = '' } = {}) {
  const training = { data, settings: { without }, seed: 1, holdsAnswers, checkpoint() {} };
  const model = method.fit?.(training);
  return (traveller) => {
    const scorer = method.scorer(training, { city: CITY, travellers: [traveller] }, model);
    const scores = new Float64Array(poiCountOf(data, CITY));
    scorer.score(0, scores);
    return { scores, signals: scorer.explain?.(0) };
  };
}

const arrival = (data, user, more = {}) => travellerOf(data, { user, city: CITY, seen: NONE, ...more });
const guestsIn = (data) => [...data.homes.keys()].filter((user) => visitedIn(data, user, CITY).length > 2);

describe('a traveller’s own case', () => {
  // Here the favourite POIs have more visitors than are compared with one traveller.
  const data = fullData(2500, 12);

  test('leaves no trace in any feature, to the last bit', () => {
    const signals = Object.values(SIGNALS);
    const used = new Set();
    for (const user of guestsIn(data).filter((_, at) => at % 60 === 0)) {
      const traveller = arrival(data, user, { seen: visitedIn(data, user, CITY).slice(0, 2) });
      const [held, hidden] = [data, withoutCase(data, user, CITY)].map((each) =>
        featuresOf(signals, evidenceFor(each, CITY, traveller, 0.5), indices(12)),
      );
      expect(held).toEqual(hidden);
      held.forEach((feature, at) => feature?.some(Boolean) && used.add(at));
    }
    // All but that of typed interests.
    expect(used.size).toBe(signals.flatMap(({ prior }) => prior).length - 1);
  });

  test('moves no score under split=loo, though it would through a model that saw it', () => {
    const small = fullData(200, 12);
    const user = guestsIn(small)[4];
    const scoresIn = (holdsAnswers) =>
      [small, withoutCase(small, user, CITY)].map(
        (each) => fitted(kindred, each, { holdsAnswers })(arrival(small, user)).scores,
      );
    const [held, hidden] = scoresIn(true);
    expect(held).toEqual(hidden);
    const [leaky, clean] = scoresIn(false);
    expect(leaky).not.toEqual(clean);
  });
});

test('the ranker finds the weights of a plain conditional logit', () => {
  const [random, truth] = [new Random(5), [1, -0.5, 0]];
  const choices = Array.from({ length: 5000 }, () => {
    const options = Array.from({ length: 4 }, () => truth.map(() => random.normal()));
    const odds = options.map((option) => Math.exp(option[0] * truth[0] + option[1] * truth[1]));
    return { options: [...options.splice(random.weighted(odds), 1), ...options], weight: 1 };
  });
  const lessons = choices.map(({ options }) => ({
    features: [...truth.map((_, at) => Float64Array.from(options, (option) => option[at])), undefined],
    visited: Uint8Array.of(1, 0, 0, 0),
    weight: 1,
  }));
  const weights = fitRanker(lessons, [0, 0, 0, 7], () => {});
  fitLogit(choices, 1).forEach((weight, at) => expect(weights[at]).toBeCloseTo(weight, 1));
  expect(weights[3]).toBeCloseTo(7, 9);
});

describe.each([0, 1])('with %i seen', (seen) => {
  const { data, arrivals, truth } = seededFold(80, seen);
  const first = data.cityStart[CITY];
  const answer = fitted(kindred, data);
  const precision = (ask) =>
    mean(
      arrivals.travellers.map((traveller, at) => {
        const list = descendingOrder(ask(traveller).scores).filter(
          (poi) => !traveller.seen.includes(first + poi),
        );
        return list.slice(0, 3).filter((poi) => truth[at].includes(first + poi)).length / 3;
      }),
    );

  test('it learns a planted taste, and cannot without the signals that show it', () => {
    const usual = precision(fitted(popularity, data));
    expect(precision(answer)).toBeGreaterThan(1.4 * usual);
    const without = 'neighbours+area+tags+covisits';
    expect(precision(fitted(kindred, data, { without }))).toBeLessThan(1.15 * usual);
  });

  test('the signals sum to the scores', () => {
    for (const traveller of arrivals.travellers) {
      const { scores, signals } = answer(traveller);
      scores.forEach((score, poi) =>
        expect(signals.reduce((total, { lifts }) => total + lifts[poi], 0)).toBeCloseTo(score, 12),
      );
      expect(signals.some(({ label }) => label === SIGNALS.covisits.label)).toBe(seen > 0);
    }
  });
});

test('a user who is asked for several times gets what each query would alone', () => {
  const data = fullData(200, 12);
  const user = guestsIn(data)[0];
  const whole = arrival(data, user);
  const travellers = [
    whole,
    arrival(data, user, { seen: visitedIn(data, user, CITY).slice(0, 1) }),
    travellerOf(data, { user, city: CITY, seen: NONE }, { kept: data.counts.map((_, at) => at % 2) }),
    whole,
  ];
  const training = { data, settings: { without: '' }, seed: 1, holdsAnswers: true, checkpoint() {} };
  const model = kindred.fit(training);
  const scoresOf = (some) => {
    const scorer = kindred.scorer(training, { city: CITY, travellers: some }, model);
    return some.map((_, at) => {
      const scores = new Float64Array(12);
      scorer.score(at, scores);
      return scores;
    });
  };
  const together = scoresOf(travellers);
  expect(together).toEqual(travellers.flatMap((traveller) => scoresOf([traveller])));
  expect(new Set(together.map(String)).size).toBe(3);
});

test('with nothing to learn from, it is popularity', () => {
  const data = seededData(1, 1, 12);
  const newcomer = arrival(data, -1);
  const visitors = fitted(popularity, data)(newcomer).scores;
  expect(Math.max(...visitors)).toBe(1);
  fitted(
    kindred,
    data,
  )(newcomer).scores.forEach((score, poi) => expect(Math.exp(score)).toBeCloseTo(visitors[poi] + 1));
});

test.each([15, 400])('among %i users, a typed tag brings its POI to the top three', (users) => {
  const plain = seededData(1, users, 12);
  const data = { ...plain, tags: packLists(Array.from(plain.visits.items, (poi) => [poi % 12])) };
  data.tagCounts = data.tags.items.map(() => 1);
  const answer = fitted(kindred, data);
  const usual = descendingOrder(answer(arrival(data, -1)).scores);
  const visited = new Set(guestsIn(data).flatMap((user) => [...listAt(data.visits, user)]));
  const obscure = usual.findLast((poi) => visited.has(data.cityStart[CITY] + poi));
  expect(usual.indexOf(obscure)).toBeGreaterThan(8);
  expect(descendingOrder(answer(arrival(data, -1, { stated: [obscure] })).scores).slice(0, 3)).toContain(
    obscure,
  );
});

test('an ablation names only signals that can be left out', () => {
  const { schema } = kindred.parameters.without;
  expect(['', 'era', 'era+tags'].map((text) => schema.safeParse(text).success)).toEqual([true, true, true]);
  expect(['popularity', 'eras'].map((text) => schema.safeParse(text).success)).toEqual([false, false]);
});
