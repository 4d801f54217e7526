// All closed patterns of Beijing's routes and of as many seeded routes as the paper has travelogues, against
// the Python prefixspan package. The ratio is the smaller of the two, against the package's quicker mode.
import { readSpotFiles } from '../../src/main/import/travelogues/read-spot.ts';
import { packLists } from '../../src/main/methods/math/lists.ts';
import { closedPatterns } from '../../src/main/methods/routes/prefixspan.ts';
import { seededRoutes } from '../../test/support/routes.ts';
import { data, timed, versus, type Result } from '../harness.ts';
import { python } from '../peers.ts';

interface Mined {
  closedSeconds: number;
  plainSeconds: number;
  closed: [number, number[]][];
  frequent: number;
}

async function beijingRoutes(): Promise<number[][]> {
  const { travelogues } = (await readSpotFiles([data('beijing', 'routes.csv')], {}, () => {})).input;
  const routes = travelogues.map(({ days }) => [...new Set(days!.flat())]);
  const names = [...new Set(routes.flat())];
  return routes.map((route) => route.map((name) => names.indexOf(name)));
}

export default async function (): Promise<Result> {
  const databases = [
    { name: 'Beijing', routes: await beijingRoutes(), leastSupport: 3 },
    { name: 'synthetic', routes: seededRoutes(11_542, 40), leastSupport: 58 },
  ];
  const { output, versions } = python<Mined[]>('prefix_span.py', {
    needs: ['prefixspan'],
    input: databases.map(({ routes, leastSupport }) => ({ routes, leastSupport })),
  });
  const results = await Array.fromAsync(databases, async ({ name, routes, leastSupport }, at) => {
    const stopCount = new Set(routes.flat()).size;
    const ours = await timed(() => closedPatterns(packLists(routes), stopCount, { leastSupport }), 3);
    const { closedSeconds, plainSeconds, closed, frequent } = output[at];
    const theirs = new Set(closed.map(String));
    const shared = ours.value.filter(({ support, stops }) => theirs.has(String([support, stops]))).length;
    return {
      name,
      ...versus(ours.seconds, {
        'prefixspan, closed': closedSeconds,
        'prefixspan, all frequent': plainSeconds,
      }),
      routes: routes.length,
      patterns: { frequent, closed: ours.value.length, closedByPeer: theirs.size, shared },
    };
  });
  const { ratio, timings } = results.reduce((least, each) => (each.ratio < least.ratio ? each : least));
  return { ratio, timings, peers: versions, databases: results };
}
