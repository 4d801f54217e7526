import { formatRows, type Table } from '../../shared/figure.ts';

/** Users' text must not reach the terminal as control codes. */
const printable = (text: string): string => text.replaceAll(/\p{Cc}/gu, ' ');

/** A table in aligned columns, numbers to the right. */
export function tableText(table: Table): string {
  const lines = [table.columns, ...formatRows(table)].map((line) => line.map(printable));
  const pads = table.columns.map((_, column) => {
    const width = lines.reduce((widest, line) => Math.max(widest, line[column].length), 0);
    const numeric = table.rows.some((row) => typeof row[column] === 'number');
    return (text: string) => (numeric ? text.padStart(width) : text.padEnd(width));
  });
  const aligned = lines.map((line) =>
    line
      .map((text, column) => pads[column](text))
      .join('  ')
      .trimEnd(),
  );
  return [printable(table.title), ...aligned, ...table.notes.map(printable)].join('\n');
}
