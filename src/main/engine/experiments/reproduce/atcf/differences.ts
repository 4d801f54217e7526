// Why scores here differ from Table II: each cause is measured on this corpus.
import type { ProtocolCheck } from '../../../../../shared/api/experiments.ts';
import type { Statistics } from '../../../../../shared/api/statistics.ts';
import { protocolTable } from '../../../../../shared/figures/protocol.ts';
import { intervalsFigure } from '../../../../../shared/figures/statistics.ts';
import type { Params } from '../../../../../shared/parameters/index.ts';
import { describeTest, findTest, signed } from '../../../../../shared/significance.ts';
import { formatCount } from '../../../../../shared/wording.ts';
import type { Queries } from '../../../../methods/evaluate/queries.ts';
import { mean } from '../../../../methods/math/lists.ts';
import { isSynthetic } from '../../../../workspace/settings.ts';
import { openTrial } from '../../../recommend/trial.ts';
import { everyoneVotes, type Electorate } from '../../../../methods/recommend/votes.ts';
import type { ReproduceItem } from '../item.ts';
import { electoratesOf, paperMethods, requireCities } from './needs.ts';
import { PUBLISHED_SCORES } from './published.ts';
import { compareOnMap } from './scores.ts';

const [PO, CF, ATCF] = ['po', 'cf', 'atcf'].map((name) => PUBLISHED_SCORES[name][0]);

const CATEGORIES_ONLY =
  'This is a visit log, so a photo’s only tag is its POI’s category. Topics can then know no more of a traveller than their visits do, whereas the paper’s case rests on rich tags.';

function otherData({ truth, target, cityStart }: Queries, synthetic: boolean): string {
  const visited = truth.items.length / target.length;
  const offered = mean(target.map((city) => cityStart[city + 1] - cityStart[city]));
  const origin = synthetic
    ? 'These travellers are generated, and how much their taste matters is a setting of the generator.'
    : 'These are other travellers in other places.';
  return `The data differs. ${origin} On average a query must find ${visited.toFixed(1)} of ${offered.toFixed(0)} POIs; the paper reports about 5 of 34. The larger that share, the higher every method scores, so compare the gaps between methods, not their levels.`;
}

function smallPairs(pairs: Electorate[], params: Params): string {
  const crowded = pairs.filter((pair) => everyoneVotes(pair, params)).length;
  const size = mean(pairs.map(({ voterCount }) => voterCount)).toFixed(0);
  const effect =
    crowded > 0
      ? `In ${crowded} of the ${pairs.length} pairs that is everyone, so similarity chooses nobody, and CF, LDA and ATCF give the same list.`
      : 'Every pair has more users than that, so similarity always has a choice to make.';
  return `There are few users to choose neighbours from. A pair has ${size} users on average, and the N_s = ${params.ns} most similar vote. ${effect} Popularity, meanwhile, can count every visitor of the city.`;
}

function worthOfSimilarity(statistics: Statistics, method: string): string {
  const { label } = statistics.styles[method];
  return `What is similarity worth? Choosing the neighbours at random tells. ${describeTest(findTest(statistics, label, statistics.styles.random.label)!)}`;
}

function openChoices({ variants, styles }: ProtocolCheck, method: string): string {
  const lead = ({ scores }: ProtocolCheck['variants'][number]): string => signed(scores[method] - scores.po);
  const [pairOnly, leaky] = [
    variants.find(({ params }) => params.popularity === 'pair')!,
    variants.find((variant) => variant.leaky)!,
  ];
  const published = signed(PUBLISHED_SCORES[method][0] - PO);
  return `The paper leaves parts of its protocol open. The lead of ${styles[method].label} over popularity is ${lead(variants[0])} here, against ${published} published. It becomes ${lead(pairOnly)} if popularity counts only the pair’s users, and ${lead(leaky)} if travellers may be their own neighbour, which leaks the answer. We do not know the authors’ protocol and make no claim about it.`;
}

function sampling(statistics: Statistics): string {
  const margin = (rival: string): string => {
    const { low, high } = findTest(statistics, 'ATCF', rival)!.difference;
    return ((high - low) / 2).toFixed(4);
  };
  return `Small gaps need error bars. The paper puts ATCF ${(ATCF - CF).toFixed(4)} ahead of CF and gives no interval. With the ${formatCount(statistics.groups)} travellers here, that gap is known to within ±${margin('CF')}, and the gap to popularity to within ±${margin('PO')}.`;
}

export const differences: ReproduceItem = {
  id: 'differences',
  paper: 'atcf',
  label: 'Differences',
  title: 'Why these results differ from the published ones',
  about: 'This is not in the paper. Each possible cause is measured on this corpus.',
  async build(job, params) {
    const methods = [...(await paperMethods(job, params)), 'random'];
    const method = methods.includes('atcf') ? 'atcf' : 'cf';
    const statistics = await compareOnMap(job, params, methods);
    const queries = await job.get((await openTrial(job, params)).queries);
    const protocol = await job.call('experiments.protocol', { params, methods });
    return {
      shown: [intervalsFigure(statistics), protocolTable(protocol)],
      claims: [],
      reasons: [
        otherData(queries, isSynthetic(job.workspace)),
        ...(requireCities(job).some(({ isVisitLog }) => isVisitLog) ? [CATEGORIES_ONLY] : []),
        smallPairs(await electoratesOf(job, params), params),
        worthOfSimilarity(statistics, method),
        openChoices(protocol, method),
        ...(method === 'atcf' ? [sampling(statistics)] : []),
      ],
    };
  },
};
