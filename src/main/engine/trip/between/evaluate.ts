// Scores every route planner on a city's trajectories, leaving one out at a time.
import { basename } from 'node:path';
import type { RouteEvaluation, RouteScores } from '../../../../shared/api/trajectories.ts';
import { UserError } from '../../../../shared/errors.ts';
import { DEFAULT_ROUTE_METHOD, ROUTE_METHODS, type RouteMethod } from '../../../../shared/route-methods.ts';
import { readPublishedRoutes, readTrajectories, type PublishedRoute } from '../../../import/trajectories.ts';
import { compareScores } from '../../../methods/evaluate/statistics.ts';
import { mean, sum } from '../../../methods/math/lists.ts';
import { testable, type Attempts } from '../../../methods/routes/planning/leave-one-out.ts';
import { pairsF1, pointsF1 } from '../../../methods/routes/planning/route-scores.ts';
import type { CityTrajectories } from '../../../methods/routes/trajectory.ts';
import type { Job } from '../../core/job.ts';

/**
 * The published rows for this city, by trajectory id. The city is the one whose real routes are those at hand:
 * nearly all of them, since one published method saw a trajectory with a POI missing.
 */
async function publishedFor(
  city: CityTrajectories,
  file: string,
  encoding?: string,
): Promise<Map<string, PublishedRoute[]>> {
  const real = new Map(
    city.trajectories.map((each) => [each.id, each.stops.map((poi) => city.pois[poi].id).join()]),
  );
  for (const rows of Map.groupBy(await readPublishedRoutes(file, encoding), (row) => row.city).values()) {
    const same = rows.filter((row) => real.get(row.trajectory) === row.real.join());
    if (same.length > 0.9 * rows.length) return Map.groupBy(rows, (row) => row.trajectory);
  }
  throw new UserError(`No city in ${basename(file)} has these trajectories.`);
}

async function predictAll(
  job: Job,
  city: CityTrajectories,
  cases: number[],
  seed: number,
): Promise<Attempts[]> {
  const size = Math.ceil(cases.length / job.engine.pool.threads);
  const done = Array.from({ length: Math.ceil(cases.length / size) }, () => 0);
  const parts = done.map((_, part) =>
    job.work(
      'trip',
      'predictRoutes',
      {
        positions: city.pois,
        trajectories: city.trajectories,
        cases: cases.slice(part * size, (part + 1) * size),
        seed,
      },
      {
        onProgress(fraction) {
          done[part] = fraction;
          job.progress('Planning held-out routes', sum(done) / done.length);
        },
      },
    ),
  );
  return (await Promise.all(parts)).flat();
}

export async function evaluateRoutes(
  job: Job,
  files: { pois: string; trajectories: string; published?: string; encoding?: string },
  seed: number,
): Promise<RouteEvaluation> {
  const city = await readTrajectories(files.pois, files.trajectories, files.encoding);
  const published = files.published ? await publishedFor(city, files.published, files.encoding) : undefined;
  const cases = testable(city.trajectories).filter(
    (index) => published?.has(city.trajectories[index].id!) ?? true,
  );
  const source = basename(files.trajectories);
  if (cases.length === 0)
    throw new UserError(`${source} has no trajectory of three or more POIs whose ends occur in the others.`);
  const attempts = await predictAll(job, city, cases, seed);

  const ids = (stops: number[]): string[] => stops.map((poi) => city.pois[poi].id);
  const methods = Object.keys(ROUTE_METHODS) as RouteMethod[];
  const real = cases.map((index) => ids(city.trajectories[index].stops));
  const routes = new Map(
    methods.map((method) => [
      ROUTE_METHODS[method].label,
      attempts.map((each, at) => ({ real: real[at], recommended: ids(each[method].route) })),
    ]),
  );
  const publishedName = (method: string): string => `${method} (published)`;
  const theirs = Map.groupBy(
    cases.flatMap((index) => published?.get(city.trajectories[index].id!) ?? []),
    (row) => row.method,
  );
  for (const [method, rows] of theirs) {
    if (rows.length !== cases.length)
      throw new UserError(`The published method ${method} does not have one route for each trajectory.`);
    routes.set(publishedName(method), rows);
  }

  const ours = ROUTE_METHODS[DEFAULT_ROUTE_METHOD].label;
  const [f1, pairs] = [pointsF1, pairsF1].map((score) =>
    compareScores(
      Object.fromEntries(
        [...routes].map(([name, all]) => [name, all.map((each) => score(each.real, each.recommended))]),
      ),
      { groups: cases.map((index) => city.trajectories[index].user), seed },
      [...routes.keys()].filter((name) => name !== ours).map((name) => [ours, name]),
    ),
  );
  function scoresOf(name: string): RouteScores {
    const [points, order] = [f1, pairs].map(({ estimates }) => estimates.find((each) => each.name === name)!);
    return { f1: points.mean, pairsF1: order.mean, intervals: { f1: points, pairsF1: order } };
  }
  const timed = methods.map((method) => {
    const seconds = attempts.map((each) => each[method].seconds);
    const slowestSeconds = seconds.reduce((a, b) => Math.max(a, b));
    return [method, { ...scoresOf(ROUTE_METHODS[method].label), meanSeconds: mean(seconds), slowestSeconds }];
  });
  return {
    source,
    queries: cases.length,
    default: DEFAULT_ROUTE_METHOD,
    methods: Object.fromEntries(timed),
    published:
      published &&
      Object.fromEntries([...theirs.keys()].map((name) => [name, scoresOf(publishedName(name))])),
    comparisons: { f1, pairsF1: pairs },
  };
}
