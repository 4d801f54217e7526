import type { ReactNode } from 'react';
import type { Figure, Table } from '../../shared/figure.ts';

export function ExportMenu(_props: { item: Figure | Table }): ReactNode {
  return null;
}
