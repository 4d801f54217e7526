// Figures 7 and 9: how the mining of POIs and visits moves the scores.
import type { Sweep } from '../../../../../shared/api/experiments.ts';
import { PALETTE, type Series, type Table } from '../../../../../shared/figure.ts';
import { sweepCurves } from '../../../../../shared/figures/sweep.ts';
import type { Params } from '../../../../../shared/parameters/index.ts';
import { usualValues } from '../../../../../shared/parameters/text.ts';
import { signed } from '../../../../../shared/significance.ts';
import { beatsClaim, type ReproduceItem } from '../item.ts';
import { contrast, meanOf, type Setting } from './contrast.ts';
import { requireMining, requireTags } from './needs.ts';
import { CUT_AXES, CUT_MEASURES, CUTS } from './scores.ts';

const MODES = { M1: PALETTE.blue, M2: PALETTE.green, M3: PALETTE.vermilion };

/** Popularity knows nothing of the traveller, so what it gains too comes from an easier task. */
const easierTask = (gains: Record<'atcf' | 'po', number>, step: string, cause: string): string =>
  `${cause} ${step}, ATCF moves by ${signed(gains.atcf)} and plain popularity by ${signed(gains.po)}. Where the two move together, the task has changed, not the quality of the recommendations.`;

export const figure7: ReproduceItem = {
  id: 'figure-7',
  paper: 'atcf',
  label: 'Figure 7',
  title: 'Coarse-to-fine mining',
  about:
    'M1 merges clusters into POIs and maps photos through the clusters. M2 maps photos to the nearest POI centre, and M3 does not merge. In the paper M1 is 2–4% above M2, and 4–6% above M3.',
  async build(job, given) {
    const params = { ...given, epsilon: 0 };
    await Promise.all([requireMining(job, params), requireTags(job, params)]);
    const minings = Object.keys(MODES).map((mode) => mode.toLowerCase() as Params['mining']);
    const sweep = await job.call('experiments.sweep', {
      params,
      methods: ['po', 'atcf'],
      axes: [{ name: 'mining', values: minings }],
    });
    const series = Object.entries(MODES).flatMap(([mode, colour], at) =>
      ['atcf', 'po'].map((method): Series => ({
        name: `${sweep.styles[method].label}, ${mode}`,
        colour,
        dashed: method === 'po',
        x: CUTS,
        y: CUT_MEASURES.map((measure) => sweep.points[at].methods[method]?.[measure] ?? null),
      })),
    );
    const sides = (method: string): Record<string, Setting[]> =>
      Object.fromEntries(
        minings.map((mining) => [
          mining.toUpperCase(),
          CUT_MEASURES.map((measure) => ({ mining, method, measure })),
        ]),
      );
    const [atcf, po] = await Promise.all([
      contrast(job, params, sides('atcf'), [
        ['M1', 'M2'],
        ['M2', 'M3'],
      ]),
      contrast(job, params, sides('po'), []),
    ]);
    const gains = { atcf: meanOf(atcf, 'M1') - meanOf(atcf, 'M3'), po: meanOf(po, 'M1') - meanOf(po, 'M3') };
    return {
      shown: [
        {
          kind: 'lines',
          title: 'MAP@n under M1, M2 and M3',
          ...CUT_AXES,
          series,
          notes: ['ε = 0. The claims are tested on ATCF’s MAP@n, averaged over these n.', ...sweep.notes],
        },
      ],
      claims: [
        beatsClaim('Mapping photos through clusters scores higher (M1 over M2).', atcf, 'M1', ['M2']),
        beatsClaim('Merging clusters scores higher (M2 over M3).', atcf, 'M2', ['M3']),
      ],
      reasons: [
        easierTask(
          gains,
          'From M3 to M1',
          'Mining changes the right answers themselves: how many POIs there are, and how many of them each traveller visited.',
        ),
      ],
    };
  },
};

const cutsTable = ({ points, notes }: Sweep): Table => ({
  title: 'ATCF’s MAP@n (Eq. 12) along ε',
  columns: ['ε', ...CUTS.map((n) => `MAP@${n}`), 'Queries'],
  rows: points.map(({ params, methods, queries }) => [
    String(params.epsilon),
    ...CUT_MEASURES.map((measure) => methods.atcf?.[measure] ?? null),
    queries,
  ]),
  notes,
});

export const figure9: ReproduceItem = {
  id: 'figure-9',
  paper: 'atcf',
  label: 'Figure 9',
  title: 'The visit radius ε',
  about:
    'A photo counts as a visit only within ε of a cluster, and ε = 0 sets no limit. The paper’s scores are best from 0.0001 to 0.001.',
  async build(job, params) {
    await Promise.all([requireMining(job, params), requireTags(job, params)]);
    const values = usualValues('epsilon') as number[];
    const sweep = await job.call('experiments.sweep', {
      params,
      methods: ['po', 'atcf'],
      axes: [{ name: 'epsilon', values }],
    });
    const [INSIDE, OUTSIDE] = ['ε of 0.0001–0.001', 'ε outside that range'];
    const sides = (method: string): Record<string, Setting[]> =>
      Object.groupBy(
        values.map((epsilon) => ({ epsilon, method })),
        ({ epsilon }): string => (epsilon >= 0.0001 && epsilon <= 0.001 ? INSIDE : OUTSIDE),
      ) as Record<string, Setting[]>;
    const [atcf, po] = await Promise.all([
      contrast(job, params, sides('atcf'), [[INSIDE, OUTSIDE]]),
      contrast(job, params, sides('po'), []),
    ]);
    const gains = {
      atcf: meanOf(atcf, INSIDE) - meanOf(atcf, OUTSIDE),
      po: meanOf(po, INSIDE) - meanOf(po, OUTSIDE),
    };
    return {
      shown: [sweepCurves(sweep), cutsTable(sweep)],
      claims: [beatsClaim('Scores are best with ε from 0.0001 to 0.001.', atcf, INSIDE, [OUTSIDE])],
      reasons: [
        easierTask(
          gains,
          'Going into that range',
          'The claim is tested on the mean of the points inside the range, against that of the rest. A small ε throws visits away, which changes the right answers themselves.',
        ),
      ],
    };
  },
};
