// Intervals and paired tests as plain data, and how they are put in words and tables.
import type { Table } from './figure.ts';
import { formatCount, listed } from './wording.ts';

export const SIGNIFICANCE_LEVEL = 0.05;

/** A mean with its 95% interval. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

export interface PairedTest {
  /** The name of the one with the higher mean. */
  higher: string;
  lower: string;
  /** Higher less lower. Its interval is not corrected for the other tests. */
  difference: Estimate;
  p: number;
  /** After Holm's correction for all the tests made with it. */
  pHolm: number;
  significant: boolean;
  lowerIsBetter?: true;
}

export const sidesOf = ({ higher, lower, lowerIsBetter }: PairedTest): { better: string; worse: string } =>
  lowerIsBetter ? { better: lower, worse: higher } : { better: higher, worse: lower };

export interface Comparison {
  /** How many independent units (users, authors, landmarks) were resampled. */
  groups: number;
  estimates: (Estimate & { name: string })[];
  tests: PairedTest[];
}

/** Means this close differ only by the order in which their scores were added. */
const TIE = 1e-12;

export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(4)}`;

const formatP = (p: number): string => (p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`);

export const formatInterval = ({ low, high }: Estimate): string =>
  `${low.toFixed(4)} to ${high.toFixed(4)}`.replaceAll('-', '−');

export function findTest({ tests }: Comparison, one: string, other: string): PairedTest | undefined {
  return tests.find(
    ({ higher, lower }) => (higher === one && lower === other) || (higher === other && lower === one),
  );
}

export function describeTest(test: PairedTest): string {
  const { difference, p, pHolm, significant } = test;
  const { better, worse } = sidesOf(test);
  if (difference.low === 0 && difference.high === 0 && difference.mean === 0)
    return `${better} and ${worse} score the same.`;
  const gap = difference.mean.toFixed(4).replace(/^0\.0000$/, 'less than 0.0001');
  const evidence = `(95% interval ${formatInterval(difference)}, ${pHolm > p ? 'corrected ' : ''}${formatP(pHolm)})`;
  if (difference.mean < TIE) return `${better} and ${worse} tie on average ${evidence}.`;
  if (significant) return `${better} beats ${worse} by ${gap} ${evidence}.`;
  const among = p < SIGNIFICANCE_LEVEL ? ' among so many comparisons' : '';
  return `${better} is ${gap} ahead of ${worse}, which could be chance${among} ${evidence}.`;
}

/** Who leads, alone or in a tie, and whether the lead is real. */
export function describeLeader({ estimates, tests }: Comparison): string {
  const [sign, extreme] = tests[0]?.lowerIsBetter ? [-1, 'lowest'] : [1, 'highest'];
  const best = Math.max(...estimates.map(({ mean }) => sign * mean).filter((mean) => !Number.isNaN(mean)));
  const leaders = estimates.filter(({ mean }) => best - sign * mean < TIE).map(({ name }) => name);
  if (leaders.length === 0) return 'No method has a score.';
  const [lead, beats, it] =
    leaders.length > 1
      ? [`${listed(leaders)} tie for the ${extreme} score.`, 'Each beats', 'them']
      : [`${leaders[0]} scores ${extreme}.`, 'It beats', 'it'];
  const overOthers = tests
    .map((test) => ({ ...test, ...sidesOf(test) }))
    .filter(({ better, worse }) => leaders.includes(better) && !leaders.includes(worse));
  const isBeaten = (name: string): boolean =>
    overOthers.every(({ worse, significant }) => significant || worse !== name);
  const others = (beaten: boolean): string =>
    listed([...new Set(overOthers.map(({ worse }) => worse))].filter((name) => isBeaten(name) === beaten));
  return [
    lead,
    others(true) && `${beats} ${others(true)} by more than chance explains.`,
    others(false) && `The data cannot tell ${it} from ${others(false)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** `unit` is what was resampled, in the plural. */
export function resamplingNote({ groups, tests }: Comparison, unit: string): string {
  const intervals = `95% intervals from a bootstrap over ${formatCount(groups)} ${unit}.`;
  if (tests.length === 0) return intervals;
  const correction = tests.length > 1 ? `, with Holm’s correction for ${tests.length} comparisons` : '';
  return `${intervals} Paired randomisation tests over the same ${unit}${correction}.`;
}

export function testsTable(comparison: Comparison, measureTitle: string, unit: string): Table {
  return {
    title: `Paired tests on ${measureTitle}`,
    columns: ['Higher', 'Lower', 'Difference', '95% low', '95% high', 'p', 'p (Holm)', 'Verdict'],
    rows: comparison.tests.map(({ higher, lower, difference, p, pHolm, significant }) => [
      higher,
      lower,
      difference.mean,
      difference.low,
      difference.high,
      p,
      pHolm,
      significant ? 'significant' : 'could be chance',
    ]),
    notes: [resamplingNote(comparison, unit)],
  };
}
