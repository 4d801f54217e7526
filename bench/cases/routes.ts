// A spot of the paper's size: importing 11,542 seeded travelogues, the first route, and every change of context.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/main/methods/math/random.ts';
import { COMPANIONS, DAYTIMES, type ContextRequest } from '../../src/shared/travel-context.ts';
import { openEngine } from '../../test/support/engine.ts';
import { seededRoutes } from '../../test/support/routes.ts';
import { scratchFolder } from '../../test/support/scratch.ts';
import { timed, type Result } from '../harness.ts';

const [TRAVELOGUES, ATTRACTIONS] = [11_542, 120];
const FILLER = '沿着湖边慢慢走，一路上风景很好，游客也不算多。'.repeat(8);

const nameOf = (stop: number): string => `第${stop}号亭`;

function writeSpot(folder: string): void {
  const random = new Random(1, 'contexts');
  const lines = seededRoutes(TRAVELOGUES, ATTRACTIONS).map((route, id) => ({
    id,
    month: 1 + random.below(12),
    companions: random.pick(Object.keys(COMPANIONS)),
    daytime: random.pick(Object.keys(DAYTIMES)),
    text: route.map((stop) => `我们来到${nameOf(stop)}。${FILLER}`).join('\n'),
  }));
  writeFileSync(join(folder, 'travelogues.jsonl'), lines.map((line) => JSON.stringify(line)).join('\n'));
  writeFileSync(
    join(folder, 'attractions.csv'),
    ['name', ...Array.from({ length: ATTRACTIONS }, (_, stop) => nameOf(stop))].join('\n'),
  );
}

export default async function (): Promise<Result> {
  const folder = scratchFolder();
  writeSpot(folder);
  const contexts = [undefined, ...Object.keys(COMPANIONS)].flatMap((companions) =>
    [undefined, 1, 4, 7, 10].flatMap((month) =>
      [undefined, ...Object.keys(DAYTIMES)].map((daytime) => ({ companions, month, daytime })),
    ),
  ) as ContextRequest[];
  const engine = openEngine();
  try {
    const recommend = (context: ContextRequest): Promise<{ seconds: number }> =>
      timed(() => engine.call('routes.recommend', { contexts: [context] }));
    const imported = await timed(() =>
      engine.call('travelogues.import', { paths: [folder], spot: 'Seeded' }),
    );
    const first = await recommend({ month: 2 });
    const changes = (await Array.fromAsync(contexts, recommend))
      .map(({ seconds }) => seconds)
      .sort((a, b) => a - b);
    return {
      timings: {
        import: imported.seconds,
        'first route': first.seconds,
        'median change of context': changes[changes.length >> 1],
        'slowest change of context': changes.at(-1)!,
      },
      travelogues: imported.value.travelogues,
      contexts: contexts.length,
    };
  } finally {
    await engine.close();
  }
}
