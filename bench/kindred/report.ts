// Kindred against popularity and ATCF, on what its tuning never saw: `node bench/kindred/report.ts WORKSPACE`.
import { Engine } from '../../src/main/engine/engine.ts';
import { recommenders } from '../../src/main/engine/recommend/recommenders/index.ts';
import { scoresStage } from '../../src/main/engine/recommend/scores.ts';
import { openStudy } from '../../src/main/engine/recommend/study.ts';
import { compareScores } from '../../src/main/methods/evaluate/statistics.ts';
import { mean } from '../../src/main/methods/math/lists.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { isHeldOutCity, isHeldOutUser } from './split.ts';

const subsets: Record<string, (query: { user: string; city: number }) => boolean> = {
  'held-out users': ({ user }) => isHeldOutUser(user),
  'held-out users and cities': ({ user, city }) => isHeldOutUser(user) && isHeldOutCity(city),
  all: () => true,
};
const signed = (value: number, digits = 4): string =>
  (value < 0 ? '−' : '+') + Math.abs(value).toFixed(digits);

const engine = new Engine();
engine.open(process.argv[2]);
console.log(
  '| Seen | Queries | Count | PO | ATCF | Kindred | Over PO | Over ATCF |\n' + '| --- '.repeat(8) + '|',
);
for (const seen of [0, 1, 2]) {
  await engine.run(async (job) => {
    const study = await openStudy(job, { ...defaultParams, mining: 'm3', seen });
    const queries = (await job.get(study.queries)).flatMap(({ asking, users }, pair) =>
      Array.from(asking, (voter) => ({
        user: users[voter],
        city: study.cities.indexOf(study.pairs[pair].target),
      })),
    );
    const scores = await Promise.all(
      ['po', 'atcf', 'kindred'].map((name) =>
        job.get(scoresStage(study, recommenders[name].rank(study), 'map')),
      ),
    );
    for (const [name, chosen] of Object.entries(subsets)) {
      const groups = queries.filter(chosen).map(({ user }) => user);
      if (groups.length === 0) continue;
      const [po, atcf, kindred] = scores.map((all) => all.filter((_, at) => chosen(queries[at])));
      const gainOver = (other: Float64Array): string => {
        const gain = kindred.map((score, at) => score - other[at]);
        const [{ low, high }] = compareScores({ gain }, { groups }).estimates;
        return `${signed(mean(gain))} (${signed(low)} to ${signed(high)}), ${signed((100 * mean(gain)) / mean(other), 1)}%`;
      };
      const means = [po, atcf, kindred].map((each) => mean(each).toFixed(4));
      console.log(`| ${[seen, name, groups.length, ...means, gainOver(po), gainOver(atcf)].join(' | ')} |`);
    }
  });
}
await engine.close();
