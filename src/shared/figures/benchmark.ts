// A benchmark as tables and figures.
import { BENCHMARK_MEASURE, type Benchmark } from '../api/benchmark.ts';
import type { Figure, SeriesFigure, Table } from '../figure.ts';
import { formatCount } from '../wording.ts';
import { accuracyAmong, BEYOND_ACCURACY, describeMeasure, measureTitle } from '../measures.ts';
import type { Params } from '../parameters/index.ts';
import { findTest, formatInterval, resamplingNote, testsTable } from '../significance.ts';
import { describeLeftOut } from './left-out.ts';
import { noveltyFigure } from './novelty.ts';

const meanOf = ({ methods }: Benchmark, method: string, measure: string): number | null =>
  (methods[method][measure] as number | undefined) ?? null;

/** The methods that have a row, the best first. */
export function rankedMethods(benchmark: Benchmark): string[] {
  const { methods, measure } = benchmark;
  const sign = describeMeasure(measure).lowerIsBetter ? -1 : 1;
  return Object.keys(methods).sort(
    (a, b) => sign * (meanOf(benchmark, b, measure)! - meanOf(benchmark, a, measure)!),
  );
}

/** Without the method's name, which the row has. */
const settingsText = (params: Partial<Params>): string | null =>
  Object.entries(params)
    .map(([name, value]) => `${name.slice(name.indexOf('.') + 1)}=${value}`)
    .join(', ') || null;

function notesOf({ queries, tuningQueries, budget, measure, leftOut, styles, notes }: Benchmark): string[] {
  const [heldOut, tuning] = [queries, tuningQueries].map(formatCount);
  return [
    `Each method tried up to ${budget} ${budget === 1 ? 'setting' : 'settings'}, its defaults among them. ${measureTitle(measure)} on half of the users (${tuning} queries) chose one, and the other half (${heldOut} queries) scored it.`,
    ...describeLeftOut(leftOut, styles),
    ...notes,
  ];
}

export function benchmarkTable(benchmark: Benchmark): Table {
  const { methods, intervals, comparison, styles, measure } = benchmark;
  const ranked = rankedMethods(benchmark);
  const others = benchmark.measures.filter((name) => name !== measure && !BEYOND_ACCURACY.includes(name));
  const againstFirst = (method: string): number | null =>
    (comparison && findTest(comparison, styles[ranked[0]].label, styles[method].label)?.pHolm) ?? null;
  return {
    title: `${measureTitle(measure)} on the held-out users`,
    columns: [
      'Method',
      measureTitle(measure),
      '95% interval',
      'p (Holm)',
      ...others.map(measureTitle),
      'Chosen',
      'Time',
    ],
    rows: ranked.map((method) => [
      styles[method].label,
      meanOf(benchmark, method, measure),
      formatInterval(intervals[method]),
      againstFirst(method),
      ...others.map((name) => meanOf(benchmark, method, name)),
      settingsText(methods[method].params),
      `${methods[method].seconds.toFixed(1)} s`,
    ]),
    notes: [
      ...(comparison ? [resamplingNote(comparison, 'users')] : []),
      ...(comparison?.tests.length ? ['p is for the difference from the first row.'] : []),
      'Time is for all of a method’s settings.',
      ...notesOf(benchmark),
    ],
  };
}

export function beyondAccuracyTable(benchmark: Benchmark): Table {
  const ranked = rankedMethods(benchmark);
  const measures = BEYOND_ACCURACY.filter((name) =>
    ranked.some((method) => meanOf(benchmark, method, name) !== null),
  );
  return {
    title: 'Beyond accuracy, on the held-out users',
    columns: ['Method', ...measures.map(measureTitle)],
    rows: ranked.map((method) => [
      benchmark.styles[method].label,
      ...measures.map((name) => meanOf(benchmark, method, name)),
    ]),
    notes: ['Lower is better for mean popularity and Gini.', ...benchmark.notes],
  };
}

export function tuningTable({ points, total, styles, measure, notes }: Benchmark): Table {
  const problems = points.flatMap(({ method, problem }) =>
    problem ? `${styles[method].label} has no score at some: ${problem}` : [],
  );
  return {
    title: `${measureTitle(measure)} on the tuning users, at ${points.length < total ? `${points.length} of ` : ''}${total} settings`,
    columns: ['Method', 'Setting', measureTitle(measure)],
    rows: points.map(({ method, index, params, tuning }) => [
      styles[method].label,
      [settingsText(params), index === 0 && '(the defaults)'].filter(Boolean).join(' '),
      tuning,
    ]),
    notes: [...new Set(problems), ...notes],
  };
}

export function benchmarkTests({ comparison, measure, notes }: Benchmark): Table[] {
  if (!comparison?.tests.length) return [];
  const table = testsTable(comparison, measureTitle(measure), 'users');
  return [{ ...table, notes: [...table.notes, ...notes] }];
}

export function benchmarkFigure({ methods, styles, measure, notes }: Benchmark): SeriesFigure {
  const accuracy = accuracyAmong([measure, BENCHMARK_MEASURE]);
  return noveltyFigure(methods, styles, accuracy, ['On the held-out users.', ...notes]);
}

/** A shard's rows are the best of its own points only, so it shows none. */
export const benchmarkTables = (benchmark: Benchmark): Table[] =>
  benchmark.heldOut ? [tuningTable(benchmark)] : [benchmarkTable(benchmark), beyondAccuracyTable(benchmark)];

export const benchmarkShown = (benchmark: Benchmark): (Figure | Table)[] => [
  ...benchmarkTables(benchmark),
  ...(benchmark.heldOut
    ? []
    : [benchmarkFigure(benchmark), ...benchmarkTests(benchmark), tuningTable(benchmark)]),
];
