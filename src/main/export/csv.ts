import Papa from 'papaparse';
import type { Table } from '../../shared/figure.ts';

/** A cell that a spreadsheet would run as a formula is made text. */
export const csvText = (rows: unknown[][]): string => Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ });

/** One header and one row a record, so that any reader takes it. The notes are a last column, in the first row. */
export function tableCsv({ columns, rows, notes }: Table): string {
  const noted = notes.length > 0;
  // A table with no rows still says why.
  const body = noted && rows.length === 0 ? [columns.map(() => null)] : rows;
  const lines = [
    noted ? [...columns, 'Notes'] : columns,
    ...body.map((row, at) => (noted ? [...row, at === 0 ? notes.join(' ') : ''] : row)),
  ];
  // The byte order mark tells Excel that this is UTF-8.
  return `\ufeff${csvText(lines)}\r\n`;
}
