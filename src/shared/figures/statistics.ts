// Intervals, tests and measures as figures and tables.
import type { ImportedRun, ScoredList, Statistics } from '../api/statistics.ts';
import type { Figure, SeriesFigure, Table } from '../figure.ts';
import { accuracyAmong, describeMeasure, measureTitle } from '../measures.ts';
import { resamplingNote, sidesOf, testsTable } from '../significance.ts';
import { noveltyFigures } from './novelty.ts';
import { formatCount } from '../wording.ts';

const notesOf = (statistics: Statistics): string[] => [
  `${formatCount(statistics.queries)} queries.`,
  resamplingNote(statistics, 'users'),
  ...statistics.notes,
];

export function intervalsFigure(statistics: Statistics): SeriesFigure {
  const { estimates, styles, measure } = statistics;
  const colours = Object.values(styles).map(({ colour }) => colour);
  return {
    kind: 'scatter',
    title: `${measureTitle(measure)} with 95% intervals`,
    x: { title: 'Method' },
    y: { title: measureTitle(measure) },
    series: estimates.map(({ name, mean, low, high }, at) => ({
      name,
      colour: colours[at],
      x: [name],
      y: [mean],
      low: [low],
      high: [high],
      sizes: [10],
    })),
    notes: [
      'Two intervals can overlap although the difference is real, since the methods are tested on the same users.',
      ...notesOf({ ...statistics, tests: [] }),
    ],
  };
}

export function intervalsTable(statistics: Statistics): Table {
  const { estimates, tests, measure } = statistics;
  const beaten = (name: string): string[] =>
    tests
      .filter((test) => test.significant && sidesOf(test).better === name)
      .map((test) => sidesOf(test).worse);
  const sign = describeMeasure(measure).lowerIsBetter ? -1 : 1;
  return {
    title: `${measureTitle(measure)}, with significance`,
    columns: ['Method', measureTitle(measure), '95% low', '95% high', 'Beats (p < 0.05)'],
    rows: estimates
      .toSorted((a, b) => sign * (b.mean - a.mean))
      .map(({ name, mean, low, high }) => [name, mean, low, high, beaten(name).join(', ') || null]),
    notes: notesOf(statistics),
  };
}

export const pairedTestsTable = (statistics: Statistics): Table => ({
  ...testsTable(statistics, measureTitle(statistics.measure), 'users'),
  notes: notesOf(statistics),
});

export function measuresTable({ methods, styles, notes }: Statistics): Table {
  const means = Object.values(methods);
  return {
    title: 'Every measure',
    columns: ['Measure', ...Object.values(styles).map(({ label }) => label)],
    rows: Object.keys(means[0]).map((measure) => [
      measureTitle(measure),
      ...means.map((each) => each[measure]),
    ]),
    notes,
  };
}

export const statisticsShown = (statistics: Statistics): (Figure | Table)[] => [
  intervalsTable(statistics),
  intervalsFigure(statistics),
  pairedTestsTable(statistics),
  measuresTable(statistics),
  ...noveltyFigures(statistics, accuracyAmong([statistics.measure])),
];

export function workedTable({ user, method, target, list, notes }: ScoredList): Table {
  let hits = 0;
  return {
    title: `${method}’s list for ${user} in ${target}`,
    columns: ['Rank', 'POI', 'Visited', 'Hits so far ÷ rank', 'Precision'],
    rows: list.map(({ poi, hit }, at) => [
      at + 1,
      poi ?? '(the list has ended)',
      hit ? 'yes' : 'no',
      `${(hits += Number(hit))} ÷ ${at + 1}`,
      hits / (at + 1),
    ]),
    notes,
  };
}

export function workedSteps({
  user,
  target,
  visited,
  list,
  measure,
  score,
  standard,
  queries,
}: ScoredList): string[] {
  const n = list.length;
  const cut =
    measure === 'map'
      ? `, so plain MAP looks at the first ${n} recommended`
      : `. We look at the first ${n} recommended`;
  return [
    `${user} visited ${visited} ${visited === 1 ? 'POI' : 'POIs'} in ${target}${cut}.`,
    `Eq. 12 adds the precision at every rank, hit or not, and divides by n: ${(score * n).toFixed(4)} ÷ ${n} = ${score.toFixed(4)}.`,
    `${measureTitle(measure)} is the mean of this over all ${formatCount(queries)} queries.`,
    `Standard average precision adds only the ranks with a hit, and divides by the number visited: ${(standard * visited).toFixed(4)} ÷ ${visited} = ${standard.toFixed(4)}. The two cannot be compared across papers.`,
  ];
}

export const describeImport = ({ name, queries, replaces, doubt }: ImportedRun): string =>
  `Imported ${JSON.stringify(name)}, which answers ${formatCount(queries)} queries. It is scored only under the present protocol.${replaces ? ' It replaces the earlier run of that name, which recorded runs keep.' : ''}${doubt ? ` ${doubt}` : ''}`;
