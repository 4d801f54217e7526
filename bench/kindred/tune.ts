// Fits Kindred's constants, and prints them for settings.ts: `node bench/kindred/tune.ts WORKSPACE…`.
// It maximises the likelihood of trips to cities that are not held out, by users who are not held out
// or whom no evaluation asks. Each run starts from the present constants.
import { Engine } from '../../src/main/engine/engine.ts';
import type { Job } from '../../src/main/engine/core/job.ts';
import { questionStage } from '../../src/main/engine/recommend/recommenders/kindred-stages.ts';
import { historiesStage, usersStage } from '../../src/main/engine/corpus/places/histories.ts';
import { poisStage } from '../../src/main/engine/corpus/places/mining.ts';
import { listPairs } from '../../src/main/engine/corpus/pairs.ts';
import { lengthOf, listAt, sum } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { chancesIn } from '../../src/main/methods/recommend/kindred/chances.ts';
import { likenessTerms, voterWeights } from '../../src/main/methods/recommend/kindred/likeness.ts';
import { BLEND, TERM_WEIGHTS } from '../../src/main/methods/recommend/kindred/settings.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { isHeldOutCity, isHeldOutUser } from './split.ts';

const ROUNDS = 3;
const params = { ...defaultParams, mining: 'm3' as const };

async function tuningCities(job: Job) {
  const { cities, pairs } = await listPairs(job, params);
  const asked = new Set(pairs.flatMap(({ users }) => users));
  const everyone = await Promise.all(cities.map((city) => job.get(usersStage(city, params))));
  const tripsBy = Map.groupBy(
    everyone.flatMap(({ users }) => users),
    (user) => user,
  );
  const prepared = cities.map(async (city, at) => {
    if (isHeldOutCity(at)) return [];
    const { users, photos } = everyone[at];
    const histories = await job.get(historiesStage(city, params));
    const askers = users
      .filter(
        (user, own) =>
          !(asked.has(user) && isHeldOutUser(user)) &&
          tripsBy.get(user)!.length > 1 &&
          photos[own] >= params.userPhotos &&
          lengthOf(histories.visits, own) > 0,
      )
      .map((user) => ({ user }));
    const question = await job.get(questionStage(cities, city, params, askers));
    const queries = likenessTerms(question).map((asker) => ({
      ...structuredClone(asker),
      weights: voterWeights(asker.terms),
      // Evaluation asks about a trip once for each of the user's other cities. The root keeps a few from ruling.
      importance: Math.sqrt(
        1 + pairs.filter((pair) => pair.target === city && pair.users.includes(users[asker.own])).length,
      ),
      trip: new Random(1, users[asker.own]).shuffle([...listAt(histories.visits, asker.own)]),
    }));
    return [
      {
        name: city.name,
        histories,
        pois: await job.get(poisStage(city, params)),
        queries: queries.toArray(),
      },
    ];
  });
  return (await Promise.all(prepared)).flat();
}

const cities: Awaited<ReturnType<typeof tuningCities>> = [];
for (const file of process.argv.slice(2)) {
  const engine = new Engine();
  engine.open(file);
  cities.push(...(await engine.run(tuningCities)));
  await engine.close();
}
const allQueries = cities.flatMap(({ queries }) => queries);
console.error(`${allQueries.length} trips to ${cities.map(({ name }) => name).join(', ')}`);

/** The mean log loss of a POI still to be found, with each number of POIs seen. */
function loss(seenCounts: number[]): number {
  let importance = 0;
  const losses = cities.flatMap(({ histories, pois, queries }) => {
    const chances = chancesIn(histories, pois, BLEND);
    return queries.flatMap((query) =>
      seenCounts
        .filter((count) => count < query.trip.length)
        .map((count) => {
          const seen = query.trip.slice(0, count);
          const { scores } = chances(query, seen);
          for (const poi of seen) scores[poi] = 0;
          const [total, truth] = [sum(scores), query.trip.slice(count)];
          importance += query.importance;
          return (-query.importance * sum(truth.map((poi) => Math.log(scores[poi] / total)))) / truth.length;
        }),
    );
  });
  return sum(losses) / importance;
}

function lossWithNewTerms(): number {
  for (const query of allQueries) query.weights = voterWeights(query.terms);
  return loss([0]);
}

/** One Newton step along each constant. A slight pull to 0 keeps those that the data hardly fix from wandering. */
function improve(constants: Record<string, number>, names: string[], measure: () => number): void {
  const [step, pull] = [0.1, 1e-4];
  for (const name of names) {
    const start = constants[name];
    const [below, above, here] = [start - step, start + step, start].map((value) => {
      constants[name] = value;
      return measure() + pull * value * value;
    });
    const move = (step * (below - above)) / (2 * Math.max(below + above - 2 * here, 1e-9));
    constants[name] = Number((start + Math.max(-1, Math.min(1, move))).toFixed(2));
  }
}

for (let round = 1; round <= ROUNDS; round++) {
  improve(TERM_WEIGHTS, Object.keys(TERM_WEIGHTS), lossWithNewTerms);
  const before = lossWithNewTerms();
  improve(BLEND, ['breadth', 'power'], () => loss([0]));
  improve(BLEND, ['tripBreadth', 'tripPower', 'shared', 'distance', 'redundancy'], () => loss([1, 2]));
  console.error(`Round ${round}: ${before.toFixed(4)} in a new city, ${loss([1, 2]).toFixed(4)} on the trip`);
}
console.log({ TERM_WEIGHTS, BLEND });
