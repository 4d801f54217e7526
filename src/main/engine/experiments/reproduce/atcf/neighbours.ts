// Figure 10: the number of similar users, under each metric.
import type { Sweep } from '../../../../../shared/api/experiments.ts';
import type { Claim } from '../../../../../shared/api/reproduce.ts';
import { sweepFamily } from '../../../../../shared/figures/sweep.ts';
import { steps } from '../../../../../shared/parameters/declare.ts';
import { usualValues } from '../../../../../shared/parameters/text.ts';
import { describeTest, findTest, type Comparison } from '../../../../../shared/significance.ts';
import { beatsClaim, type ReproduceItem } from '../item.ts';
import { contrast, meanOf } from './contrast.ts';
import { electoratesOf, largestPair, requireTags } from './needs.ts';

/** The paper does not say what "stable" is. */
const STABLE = 0.05;
const [FEW, USUAL, MANY] = [10, 40, 100].map((ns) => `N_s = ${ns}`);

function metricsClaim({ points }: Sweep): Claim {
  const spreads = [...Map.groupBy(points, ({ params }) => params.ns!)]
    .filter(([ns]) => ns > 30)
    .map(([, own]) => own.map(({ scores }) => scores.atcf.mean))
    .map((means) => 1 - Math.min(...means) / Math.max(...means) || 0);
  const widest = Math.max(...spreads);
  return {
    claim: 'Above N_s = 30, the four metrics differ by less than 10%.',
    verdict: widest < 0.1 ? 'holds' : 'fails',
    evidence: `The worst metric is at most ${(100 * widest).toFixed(1)}% below the best.`,
  };
}

/** Finding no difference would not show that there is none, so the whole interval must be small. */
function stableClaim(comparison: Comparison): Claim {
  const test = findTest(comparison, USUAL, MANY)!;
  const margin = STABLE * meanOf(comparison, USUAL);
  const { low, high } = test.difference;
  return {
    claim: 'Beyond N_s = 40, more neighbours change little.',
    verdict: low > margin ? 'fails' : Math.max(high, -low) < margin ? 'holds' : 'unclear',
    evidence: `${describeTest(test)} We take “little” to be under ${100 * STABLE}% of the score, or ${margin.toFixed(4)}.`,
  };
}

export const figure10: ReproduceItem = {
  id: 'figure-10',
  paper: 'atcf',
  label: 'Figure 10',
  title: 'How many neighbours, and by which metric',
  about:
    'From London to New York, the paper’s MAP climbs steeply up to N_s = 30 and then levels off, whatever the metric.',
  async build(job, params) {
    await requireTags(job, params);
    const pair = await largestPair(job, params);
    const axes = [
      { name: 'ns', values: steps(10, 100, 10) },
      { name: 'metric', values: usualValues('metric') },
    ] as const;
    const sweep = await job.call('experiments.sweep', { params, pair, methods: ['atcf'], axes: [...axes] });
    const sides = { [FEW]: [{ ns: 10 }], [USUAL]: [{ ns: 40 }], [MANY]: [{ ns: 100 }] };
    const comparison = await contrast(
      job,
      params,
      sides,
      [
        [USUAL, FEW],
        [USUAL, MANY],
      ],
      pair,
    );
    const [{ voterCount }] = await electoratesOf(job, params, pair);
    const others = voterCount - 1;
    const saturated = (claim: Claim): Claim =>
      others > 40
        ? claim
        : {
            ...claim,
            verdict: 'unclear',
            evidence: `A traveller has only ${others} possible neighbours, so there is nothing to choose between.`,
          };
    return {
      shown: [sweepFamily(sweep, 'atcf')],
      claims: [
        beatsClaim('MAP rises with the number of neighbours, up to 40.', comparison, USUAL, [FEW]),
        saturated(stableClaim(comparison)),
        saturated(metricsClaim(sweep)),
      ],
      reasons: [
        `This is the corpus’s largest pair. Each traveller has ${others} possible neighbours${others <= 100 ? `, so from N_s = ${others} on everyone votes and the curves must meet` : ''}. Few neighbours give few votes, which is noisy; very many give plain popularity among the pair’s users.`,
      ],
    };
  },
};
