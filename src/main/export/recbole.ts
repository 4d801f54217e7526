// RecBole's atomic files: tab-separated, under a header of name:type. No value may hold a tab or a quote.

export function atomicFile(fields: string[], rows: (string | number)[][]): string {
  return [fields, ...rows]
    .map((row) => `${row.map((value) => (Number.isNaN(value) ? '' : value)).join('\t')}\n`)
    .join('');
}
