// Figures and tables as plain data: the window draws them, the command line prints them, exports write them.
// All text is plain text; whoever draws it escapes it.
import type { Noted } from './provenance.ts';
import { formatCount } from './wording.ts';

export interface FigureAxis {
  title: string;
  log?: boolean;
  range?: [number, number];
}

export interface Series {
  name: string;
  colour: string;
  x: (number | string)[];
  y: (number | null)[];
  /** An interval around y: a band on lines, whiskers on bars. */
  low?: (number | null)[];
  high?: (number | null)[];
  dashed?: boolean;
  /** Written beside each point of a scatter. */
  labels?: string[];
  /** Each point's diameter in a scatter, in pixels. */
  sizes?: number[];
}

interface FigureFrame extends Noted {
  title: string;
  x: FigureAxis;
  y: FigureAxis;
}

export interface SeriesFigure extends FigureFrame {
  kind: 'lines' | 'bars' | 'stacked' | 'scatter';
  series: Series[];
  /** Draws a rule at this x, such as a parameter's present value. */
  marker?: number | string;
}

export interface HeatMap extends FigureFrame {
  kind: 'heatmap';
  columns: string[];
  rows: string[];
  /** By row, then column. */
  values: (number | null)[][];
  valueTitle: string;
}

export type Figure = SeriesFigure | HeatMap;

export type Cell = string | number | null;

export interface Table extends Noted {
  title: string;
  columns: string[];
  rows: Cell[][];
}

export const SYNTHETIC_NOTE = 'Synthetic data: generated from a seed, not observed.';

/** Okabe and Ito's colours, which stay distinct under colour blindness, and a grey. */
export const PALETTE = {
  blue: '#0072b2',
  orange: '#e69f00',
  green: '#009e73',
  vermilion: '#d55e00',
  sky: '#56b4e9',
  purple: '#cc79a7',
  yellow: '#c7b800',
  grey: '#8a8f98',
} as const;

/** The colour of the n-th series, where series are not methods with a colour of their own. */
export function nthColour(index: number): string {
  const colours = Object.values(PALETTE);
  return colours[index % colours.length];
}

/** For each column, whether it holds numbers, and so is aligned on the right. */
export const numericColumns = ({ columns, rows }: Table): boolean[] =>
  columns.map((_, column) => rows.some((row) => typeof row[column] === 'number'));

/** Whether a column holds fractions, so that its whole numbers are shown with decimals too. */
function hasFractions(table: Table, column: number): boolean {
  return table.rows.some((row) => typeof row[column] === 'number' && !Number.isInteger(row[column]));
}

export function formatCell(cell: Cell, fractional = !Number.isInteger(cell)): string {
  if (typeof cell !== 'number') return cell ?? '–';
  return fractional ? cell.toFixed(4) : formatCount(cell);
}

/** Every cell as it is shown. */
export function formatRows(table: Table): string[][] {
  const fractional = table.columns.map((_, column) => hasFractions(table, column));
  return table.rows.map((row) => row.map((cell, column) => formatCell(cell, fractional[column])));
}

/** Paler where there are many bands, which would otherwise hide the lines. */
export const bandOpacity = ({ series }: SeriesFigure): number =>
  Math.min(0.15, 0.36 / series.filter(({ low }) => low).length);
