// A figure or table as the content of a file. The drawing libraries load only when something is drawn.
import { itemFormats, type ItemFormat } from '../../shared/api/exports.ts';
import { UserError } from '../../shared/errors.ts';
import type { Figure, Table } from '../../shared/figure.ts';
import { tableCsv } from './csv.ts';
import { asTable } from './figure/as-table.ts';
import type { Drawing } from './figure/svg.ts';
import { tableLatex } from './latex.ts';

const PNG_DPI = 600;

export async function render(
  item: Figure | Table,
  format: ItemFormat,
  drawing: Drawing,
): Promise<string | Uint8Array> {
  if (format === 'json') return `${JSON.stringify(item, null, 2)}\n`;
  if (format === 'csv') return tableCsv(asTable(item));
  if (format === 'tex') return tableLatex(asTable(item));
  if (!('kind' in item))
    throw new UserError(`A table is exported as CSV, JSON or LaTeX, not as ${itemFormats[format].title}.`);
  const svg = await (await import('./figure/svg.ts')).figureSvg(item, drawing);
  if (format === 'svg')
    return svg.replace(/width="([\d.]+)" height="([\d.]+)"/, 'width="$1pt" height="$2pt"');
  if (format === 'pdf')
    return (await import('./figure/pdf.ts')).svgToPdf(svg, item.title, drawing.fontFolder);
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(svg), { density: PNG_DPI }).withDensity(PNG_DPI).png().toBuffer();
}
