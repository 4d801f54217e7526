// Quality, not speed: the paper's topics against the default ones, on city pairs and their tuning users only.
import type { Engine } from '../../src/main/engine/engine.ts';
import { recommenderOf } from '../../src/main/engine/recommend/recommenders/index.ts';
import { designStage, halvesStage, scoresStage } from '../../src/main/engine/recommend/scores.ts';
import { openTrial } from '../../src/main/engine/recommend/trial.ts';
import { TUNING } from '../../src/main/methods/evaluate/estimates.ts';
import { meanInterval } from '../../src/main/methods/evaluate/statistics.ts';
import { mean } from '../../src/main/methods/math/lists.ts';
import { Numbering } from '../../src/main/methods/math/numbering.ts';
import { listCities } from '../../src/main/workspace/cities.ts';
import { PAPER_TOPICS } from '../../src/shared/parameters/atcf.ts';
import { defaultParams, type Params } from '../../src/shared/parameters/index.ts';
import { openEngine } from '../../test/support/engine.ts';
import { data, timed, type Result } from '../harness.ts';

/** Smaller parks have too few tags for 50 topics. */
const LEAST_PHOTOS = 5000;
const SEEDS = [1, 2, 3];

const tuningScores = (engine: Engine, method: string, params: Params) =>
  engine.run(async (job) => {
    const trial = await openTrial(job, params, { measures: ['map'] });
    const scores = await job.get(scoresStage(trial, recommenderOf(method).rank(trial), 'map'));
    const [{ groups }, halves] = [await job.get(designStage(trial)), await job.get(halvesStage(trial))];
    return Array.from(halves[TUNING], (query) => ({ user: groups[query], score: scores[query] }));
  });

export async function compare(
  engine: Engine,
  method: string,
  settings: Partial<Params>,
  seeds: number[],
): Promise<string> {
  const runs = (topics: Partial<Params>) =>
    Array.fromAsync(seeds, (seed) =>
      tuningScores(engine, method, { ...defaultParams, ...settings, ...topics, seed }),
    );
  const [paper, readable] = [(await runs(PAPER_TOPICS)).flat(), (await runs({})).flat()];
  const users = new Numbering<string>();
  const { low, high } = meanInterval(
    readable.map(({ score }, at) => score - paper[at].score),
    { groups: paper.map(({ user }) => users.add(user)) },
  );
  const [before, after] = [paper, readable].map((run) => mean(run.map(({ score }) => score)).toFixed(4));
  return `MAP ${before} → ${after}, difference ${low.toFixed(4)} to ${high.toFixed(4)}`;
}

export async function quality(engine: Engine, settings: Partial<Params>): Promise<object> {
  const parks = listCities(engine.workspace).filter(({ photos }) => photos >= LEAST_PHOTOS);
  const reports = await Array.fromAsync(parks, ({ key }) =>
    engine.call('topics.report', { params: settings, city: key }),
  );
  const topics = reports.flatMap((report) => report.topics);
  return {
    parks: parks.length,
    coherence: mean(topics.flatMap(({ coherence }) => coherence ?? [])),
    largestUser: mean(topics.map(({ largestUser }) => largestUser)),
    mostlyOneUsers: mean(topics.map(({ largestUser }) => Number(largestUser > 0.5))),
  };
}

export default async function (): Promise<Result> {
  const [engine, yelp] = [openEngine(), openEngine()];
  const { seconds, value } = await timed(async () => {
    await engine.call('imports.run', { paths: [data('parks')] });
    const scores: Record<string, string> = {};
    for (const method of ['atcf', 'lda'])
      for (const mining of ['m1', 'm3'] as const)
        for (const ns of [5, 10])
          scores[`${method}, ${mining}, N_s = ${ns}`] = await compare(engine, method, { mining, ns }, SEEDS);
    await yelp.call('imports.run', { paths: [data('check-ins/yelp')] });
    for (const ns of [10, 40])
      scores[`atcf, Yelp, N_s = ${ns}`] = await compare(yelp, 'atcf', { ns, userPhotos: 3 }, [1]);
    return { paper: await quality(engine, PAPER_TOPICS), readable: await quality(engine, {}), scores };
  }).finally(() => Promise.all([engine.close(), yelp.close()]));
  return { timings: { cicerone: seconds }, ...value };
}
