// Finds a table's header among its first rows, without taking a title or a row of data for it.
import { isFilled, TITLE_ROWS, type HeaderScore } from './grid.ts';

/** A fraction, a date or a long number. Short whole numbers also name columns. */
const VALUE = /^[-+]?\d+[.,]\d+$|^\d{5,}$|^\d{1,4}[-/.:]\d\d?[-/.:]\d/;

const holdsValues = (cells: string[]): boolean => cells.some((cell) => VALUE.test(cell.trim()));

/**
 * The row that names the most wanted columns, or else the first that is as wide as the table. -1 if data comes
 * before any such row.
 */
export function headerRow(rows: string[][], score: HeaderScore): number {
  const widths = rows.slice(0, 2 * TITLE_ROWS).map((cells) => cells.filter(isFilled).length);
  const filled = widths.filter(Boolean).sort((a, b) => a - b);
  const usual = filled[filled.length >> 1];
  let [best, most, wideRows] = [-1, 0, 0];
  let firstWide: number | undefined;
  rows.slice(0, TITLE_ROWS).forEach((cells, at) => {
    const isWide = 2 * widths[at] > usual;
    const named = score(cells);
    // One known name may be a tag that reads "park", or a title that reads "Date".
    const least = holdsValues(cells) ? 3 : isWide && wideRows <= 1 ? 1 : 2;
    if (named >= least && named > most) [best, most] = [at, named];
    if (isWide) wideRows++;
    if (isWide) firstWide ??= at;
  });
  if (best >= 0) return best;
  return firstWide === undefined || holdsValues(rows[firstWide]) ? -1 : firstWide;
}

export interface HeaderChoice {
  /** The columns' names, in place of any that the file gives. */
  columns?: string[];
  /** From 1, or 0 for none. */
  headerLine?: number;
  /** The header of a format that has none, if this is one of its rows. */
  impliedHeader?(cells: string[]): string[] | undefined;
}

export interface Heading {
  header: string[];
  /** The row that holds it, or -1. */
  top: number;
}

/** A file without a header has the names of its format, or else numbers from 1. */
export function headingOf(
  rows: string[][],
  lines: number[],
  score: HeaderScore,
  { columns, headerLine, impliedHeader }: HeaderChoice,
): Heading {
  const early = rows.slice(0, TITLE_ROWS).filter((cells) => cells.some(isFilled));
  const implied = early.map((cells) => impliedHeader?.(cells)).filter((header) => header !== undefined);
  const isImplied = 2 * implied.filter((header) => header === implied[0]).length > early.length;
  let top = headerLine === undefined ? headerRow(rows, score) : lines.indexOf(headerLine);
  if (headerLine === undefined && top >= 0 && (columns || isImplied)) {
    // Then only known names show a row to be a header.
    if (score(rows[top]) < 2 || impliedHeader?.(rows[top])) {
      const isUnknownHeader = !columns && !rows[top].some((cell) => /\d/.test(cell));
      top = isUnknownHeader ? top : -1;
    }
  }
  if (columns) return { header: columns, top };
  if (top >= 0) return { header: rows[top].map((cell) => cell.trim()), top };
  if (isImplied) return { header: implied[0], top };
  const width = Math.max(0, ...early.map((cells) => cells.length));
  return { header: Array.from({ length: width }, (_, at) => String(at + 1)), top };
}
