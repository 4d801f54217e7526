// An evaluation as the paper's Table II, and as MAP@n curves.
import { CUTS, type Evaluation } from '../api/lab.ts';
import type { SeriesFigure, Table } from '../figure.ts';
import { measureTitle, PAPER_MEASURES } from '../measures.ts';
import { differenceTitle, formatDifference, pairedNote } from './differences.ts';
import { counted, formatCount } from '../wording.ts';

function notesOf({ notes, provisional, styles }: Evaluation): string[] {
  const drafts = provisional.map((name) => styles[name].label).join(' and ');
  return drafts ? [`Provisional: the topics of ${drafts} are still being refined.`, ...notes] : notes;
}

/** Says when N_s is so large that similarity cannot matter. */
export function votersNote({ everyoneVotes, pairs }: Evaluation): string {
  if (everyoneVotes === 0) return 'Only the N_s most similar users vote, so the metric and N_z matter.';
  const where =
    pairs === 1
      ? 'this pair'
      : everyoneVotes === pairs
        ? `all ${formatCount(pairs)} pairs`
        : `${formatCount(everyoneVotes)} of ${formatCount(pairs)} pairs`;
  return `Everyone votes in ${where}: N_s takes in all the users, so there neither the metric nor N_z can matter.`;
}

export function evaluationTable(evaluation: Evaluation, extraMeasures: string[] = []): Table {
  const { methods, styles, pairs, cities, queries } = evaluation;
  const where =
    cities === undefined ? counted(pairs, 'pair') : `${cities} ${cities === 1 ? 'city' : 'cities'}`;
  const measures = [...new Set([...PAPER_MEASURES, ...extraMeasures])];
  return {
    title: `${formatCount(queries)} queries in ${where}`,
    columns: ['Method', ...measures.map((measure) => measureTitle(measure).replace(' (Eq. 12)', ''))],
    rows: Object.keys(styles).map((name) => [
      styles[name].label,
      ...measures.map((measure) => methods[name]?.[measure] ?? null),
    ]),
    notes: ['MAP and MAP@n are the paper’s Eq. 12.', ...notesOf(evaluation)],
  };
}

const referenceOf = ({ against = '', styles }: Evaluation): string | undefined =>
  against in styles ? against : undefined;

/** None unless the evaluation has differences. */
export function leadTables(evaluation: Evaluation): Table[] {
  const { differences, styles } = evaluation;
  const against = referenceOf(evaluation);
  if (!differences || !against) return [];
  const table = evaluationTable(evaluation);
  const others = Object.keys(styles).filter((name) => name !== against);
  return [
    {
      title: `Differences from ${styles[against].label}`,
      columns: table.columns,
      rows: others.map((name) => [
        styles[name].label,
        ...PAPER_MEASURES.map((measure) => formatDifference(differences[name][measure])),
      ]),
      notes: [pairedNote('users'), ...table.notes],
    },
  ];
}

/** With `against`, as differences from that method. */
export function cutsFigure(evaluation: Evaluation): SeriesFigure {
  const { methods, styles, differences, provisional } = evaluation;
  const against = referenceOf(evaluation);
  const title = against && differenceTitle('MAP@n', styles[against].label);
  const scoreOf = (name: string, measure: string): number | null => {
    const score = methods[name]?.[measure] - (against ? methods[against]?.[measure] : 0);
    return Number.isNaN(score) ? null : score;
  };
  const bound = (name: string, end: 'low' | 'high'): number[] =>
    CUTS.map((n) => differences![name][`map@${n}`][end]);
  return {
    kind: 'lines',
    title: title ?? 'MAP@n',
    x: { title: 'POIs recommended, n' },
    y: { title: title ?? 'MAP@n (Eq. 12)' },
    series: Object.entries(styles).map(([name, { label, colour, dashed }]) => ({
      name: label,
      colour,
      dashed: dashed || provisional.includes(name),
      x: CUTS,
      y: CUTS.map((n) => scoreOf(name, `map@${n}`)),
      ...(differences && { low: bound(name, 'low'), high: bound(name, 'high') }),
    })),
    notes: [...(differences ? [pairedNote('users')] : []), ...notesOf(evaluation)],
  };
}
