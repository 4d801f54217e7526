import type { Cell, Figure, Table } from '../../../shared/figure.ts';

/** A figure's numbers, one row a point. A table is returned as it is. */
export function asTable(item: Figure | Table): Table {
  if (!('kind' in item)) return item;
  const { title, notes, x, y } = item;
  if (item.kind === 'heatmap') {
    const rows = item.rows.flatMap((name, row) =>
      item.columns.map((column, at) => [name, column, item.values[row][at]]),
    );
    return { title, notes, columns: [y.title, x.title, item.valueTitle], rows };
  }
  const extras = (['low', 'high', 'labels'] as const).filter((key) => item.series.some((each) => each[key]));
  const headings = { low: 'Low', high: 'High', labels: 'Label' };
  const rows = item.series.flatMap((series) =>
    series.x.map((at, point): Cell[] => [
      series.name,
      at,
      series.y[point],
      ...extras.map((key) => series[key]?.[point] ?? null),
    ]),
  );
  return { title, notes, columns: ['Series', x.title, y.title, ...extras.map((key) => headings[key])], rows };
}
