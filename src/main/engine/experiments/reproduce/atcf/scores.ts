// Table II, and why its numbers differ from the published ones.
import type { Claim } from '../../../../../shared/api/reproduce.ts';
import type { Statistics } from '../../../../../shared/api/statistics.ts';
import type { Series, SeriesFigure, Table } from '../../../../../shared/figure.ts';
import { pairedTestsTable } from '../../../../../shared/figures/statistics.ts';
import { measureTitle, PAPER_MEASURES, parseMeasure } from '../../../../../shared/measures.ts';
import type { Params } from '../../../../../shared/parameters/index.ts';
import { formatInterval } from '../../../../../shared/significance.ts';
import { formatCount } from '../../../../../shared/wording.ts';
import type { Job } from '../../../core/job.ts';
import { openTrial } from '../../../recommend/trial.ts';
import { testMethods } from '../../statistics/compare.ts';
import { comparedRecommenders } from '../../statistics/compared-methods.ts';
import { beatsClaim, type ReproduceItem } from '../item.ts';
import { NO_TAGS, paperMethods } from './needs.ts';
import { PUBLISHED_SCORES } from './published.ts';

export const CUT_MEASURES = PAPER_MEASURES.slice(1);
export const CUT_AXES = { x: { title: 'POIs recommended, n' }, y: { title: 'MAP@n (Eq. 12)' } };
export const CUTS = CUT_MEASURES.map((measure) => parseMeasure(measure).n!);

const PUBLISHED_NOTE = 'Published numbers are on the authors’ own data.';

export async function compareOnMap(job: Job, params: Params, methods: string[]): Promise<Statistics> {
  const trial = await openTrial(job, params);
  return testMethods(job, trial, comparedRecommenders(trial, methods), {
    measure: 'map',
    measures: PAPER_MEASURES,
  });
}

function sideBySide({ methods, styles, estimates, queries, pairs, notes }: Statistics): Table {
  return {
    title: 'Scores, here and as published',
    columns: ['Method', 'MAP', '95% interval', ...CUT_MEASURES.map((measure) => measure.toUpperCase())],
    rows: [
      ...Object.keys(methods).map((name, at) => [
        styles[name].label,
        methods[name].map,
        formatInterval(estimates[at]),
        ...CUT_MEASURES.map((measure) => methods[name][measure]),
      ]),
      ...Object.entries(PUBLISHED_SCORES).map(([name, [map, ...cuts]]) => [
        `${name.toUpperCase()}, published`,
        map,
        null,
        ...cuts,
      ]),
    ],
    notes: [
      `MAP and MAP@n are Eq. 12, here over ${formatCount(queries)} queries in ${pairs} ordered pairs.`,
      ...notes,
      PUBLISHED_NOTE,
    ],
  };
}

function cutCurves({ methods, styles, notes }: Statistics): SeriesFigure {
  const series = Object.entries(styles).flatMap(([name, { label, colour }]): Series[] => [
    { name: label, colour, x: CUTS, y: CUT_MEASURES.map((measure) => methods[name][measure]) },
    { name: `${label}, published`, colour, dashed: true, x: CUTS, y: PUBLISHED_SCORES[name].slice(1) },
  ]);
  return {
    kind: 'lines',
    title: 'MAP@n, here and as published',
    ...CUT_AXES,
    series,
    notes: [...notes, PUBLISHED_NOTE],
  };
}

function fallingClaim({ methods, styles }: Statistics): Claim {
  const curves = Object.entries(methods).map(([name, means]) => ({
    label: styles[name].label,
    y: CUT_MEASURES.map((measure) => means[measure]),
  }));
  return {
    claim: 'Every method’s MAP@n falls as n grows.',
    verdict: curves.every(({ y }) => y.every((value, at) => at === 0 || value < y[at - 1]))
      ? 'holds'
      : 'fails',
    evidence: `From ${measureTitle('map@1')} to n = 30: ${curves.map(({ label, y }) => `${label} ${y[0].toFixed(4)} to ${y.at(-1)!.toFixed(4)}`).join('; ')}.`,
  };
}

export const table2: ReproduceItem = {
  id: 'table-2',
  paper: 'atcf',
  label: 'Table II',
  title: 'How well each method recommends',
  about:
    'The paper’s main result. From a traveller’s photos in one city, each method ranks the POIs of another, and MAP measures how early those that they really visited come.',
  async build(job, params) {
    const statistics = await compareOnMap(job, params, await paperMethods(job, params));
    const tested = (claim: string, winner: string, losers: string[]): Claim =>
      winner === 'CF' || statistics.methods.atcf
        ? beatsClaim(claim, statistics, winner, losers)
        : { claim, verdict: 'unclear', evidence: `This corpus cannot tell. ${NO_TAGS}` };
    return {
      shown: [sideBySide(statistics), cutCurves(statistics), pairedTestsTable(statistics)],
      claims: [
        tested('ATCF beats popularity.', 'ATCF', ['PO']),
        tested('CF beats popularity.', 'CF', ['PO']),
        tested('ATCF beats CF.', 'ATCF', ['CF']),
        tested('ATCF beats LDA.', 'ATCF', ['LDA']),
        tested('LDA beats popularity and CF.', 'LDA', ['PO', 'CF']),
        fallingClaim(statistics),
      ],
    };
  },
};
