// All closed patterns of Beijing's routes and of as many seeded routes as the paper has travelogues, against
// effspm (C++) and prefixspan (Python). The ratio is the smaller of the two. The peers list all frequent patterns:
// effspm cannot test closure, and prefixspan is slower when it does.
import { readSpotFiles } from '../../src/main/import/travelogues/read-spot.ts';
import { packLists } from '../../src/main/methods/math/lists.ts';
import { closedPatterns } from '../../src/main/methods/routes/prefixspan.ts';
import { seededRoutes } from '../../test/support/routes.ts';
import { assertClose, cpuClock, data, timed, versus, type Result } from '../harness.ts';
import { python } from '../peers.ts';

const repeats = 3;

interface Mined {
  timings: Record<string, number>;
  closed: [number, number[]][];
  frequent: Record<string, number>;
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
    needs: ['effspm', 'prefixspan'],
    input: databases.map(({ routes, leastSupport }) => ({ routes, leastSupport, repeats })),
  });
  const results = await Array.fromAsync(databases, async ({ name, routes, leastSupport }, at) => {
    const stopCount = new Set(routes.flat()).size;
    const ours = await timed(
      () => closedPatterns(packLists(routes), stopCount, { leastSupport }),
      repeats,
      cpuClock,
    );
    const { timings, closed, frequent } = output[at];
    const theirs = new Set(closed.map(String));
    const shared = ours.value.filter(({ support, stops }) => theirs.has(String([support, stops]))).length;
    assertClose('the number of closed patterns', ours.value.length, theirs.size);
    assertClose('the number of shared patterns', shared, theirs.size);
    for (const [peer, count] of Object.entries(frequent))
      assertClose(`the number of frequent patterns by ${peer}`, frequent.prefixspan, count);
    return {
      name,
      ...versus(ours.seconds, timings),
      routes: routes.length,
      patterns: { frequent: frequent.prefixspan, closed: shared },
    };
  });
  const { ratio, timings } = results.reduce((least, each) => (each.ratio < least.ratio ? each : least));
  return { ratio, timings, peers: versions, databases: results };
}
