import type { Activity, Sparsity } from '../api/experiments.ts';
import type { SeriesFigure, Table } from '../figure.ts';
import { measureTitle } from '../measures.ts';
import { asDifferences, differencesTables, pointsTable, sweepCurves } from './sweep.ts';
import { formatCount } from '../wording.ts';

export function activityFigure({ measure, styles, notes }: Sparsity, { bins }: Activity): SeriesFigure {
  return {
    kind: 'bars',
    title: 'By how active a user is',
    x: { title: 'POIs visited in the source city (and number of queries)' },
    y: { title: measureTitle(measure) },
    series: Object.entries(styles).map(([method, { label, colour }]) => ({
      name: label,
      colour,
      x: bins.map((bin) => `${bin.label} (${formatCount(bin.queries)})`),
      y: bins.map(({ scores }) => scores[method].mean),
      low: bins.map(({ scores }) => scores[method].low),
      high: bins.map(({ scores }) => scores[method].high),
    })),
    notes: ['95% intervals over users.', ...notes],
  };
}

/** Those that have begun. */
export function sparsityFigures(sparsity: Sparsity): SeriesFigure[] {
  const { thinned, sparseUsers, activity } = sparsity;
  return [
    thinned && { ...sweepCurves(asDifferences(thinned)), title: 'Thinned histories (the paper’s Figure 11)' },
    sparseUsers && {
      ...sweepCurves(asDifferences(sparseUsers)),
      title: 'Users with few POIs (the paper’s Figure 12)',
    },
    activity && activityFigure(sparsity, activity),
  ].filter((figure) => figure !== undefined);
}

function activityTable({ measure, styles, notes }: Sparsity, { bins }: Activity): Table {
  const methods = Object.keys(styles);
  return {
    title: `${measureTitle(measure)} by POIs visited in the source city`,
    columns: ['POIs', ...methods.map((method) => styles[method].label), 'Queries'],
    rows: bins.map(({ label, scores, queries }) => [
      label,
      ...methods.map((method) => scores[method].mean),
      queries,
    ]),
    notes,
  };
}

export const sparsityTables = (sparsity: Sparsity): Table[] => [
  ...[sparsity.thinned, sparsity.sparseUsers]
    .filter((sweep) => sweep !== undefined)
    .flatMap((sweep) => [pointsTable(sweep), ...differencesTables(sweep)]),
  ...(sparsity.activity ? [activityTable(sparsity, sparsity.activity)] : []),
];
