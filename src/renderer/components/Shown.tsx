import type { ReactElement } from 'react';
import type { Figure, Table } from '../../shared/figure.ts';
import { FigureView } from './FigureView.tsx';
import { TableView } from './TableView.tsx';

/** Figures and tables, one under another. */
export function Shown({ items }: { items: (Figure | Table)[] }): ReactElement[] {
  return items.map((item, at) =>
    'kind' in item ? <FigureView key={at} figure={item} /> : <TableView key={at} table={item} />,
  );
}
