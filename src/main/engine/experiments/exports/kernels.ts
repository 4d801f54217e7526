import type { ItemFormat } from '../../../../shared/api/exports.ts';
import type { Figure, Table } from '../../../../shared/figure.ts';
import { render } from '../../../export/render.ts';
import { resourceFile } from '../../core/locations.ts';

/** In points: one column of an IEEE page, and both. */
const WIDTHS = { column: 252, page: 516 };

interface Rendering {
  item: Figure | Table;
  format: ItemFormat;
  wide?: boolean;
  captioned?: boolean;
}

export function renderItem({ item, format, wide, captioned }: Rendering): Promise<string | Uint8Array> {
  const width = wide ? WIDTHS.page : WIDTHS.column;
  return render(item, format, { width, captioned, fontFolder: resourceFile('fonts') });
}
