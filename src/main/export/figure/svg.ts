// Draws a figure as SVG, with no display. PNG and PDF are made from this.
import * as vega from 'vega';
import { compile } from 'vega-lite';
import type { Figure } from '../../../shared/figure.ts';
import { SUBSCRIPTED } from '../../../shared/symbols.ts';
import { chartOf } from './chart.ts';
import { CJK, CJK_FAMILY, Typesetter } from './typesetter.ts';

export interface Drawing {
  /** In points. */
  width: number;
  fontFolder: string;
  captioned?: boolean;
}

interface TextMetrics {
  width(item: { fontSize?: number; fontWeight?: string; limit?: number }, text: unknown): number;
}

/** Vega has no rich text, so subscripts and the Chinese font are put into its escaped output. */
function enrich(text: string): string {
  return text
    .replaceAll(/[\p{Cc}\ufffe\uffff]/gu, ' ')
    .replaceAll(
      new RegExp(`${SUBSCRIPTED.source}(.?)(?<!&)`, 'gu'),
      '$1<tspan dy="1.5" font-size="6">$2</tspan><tspan dy="-1.5">$3</tspan>',
    )
    .replaceAll(CJK, `<tspan font-family="${CJK_FAMILY}">$&</tspan>`);
}

let typesetter: Typesetter | undefined;

export async function figureSvg(
  figure: Figure,
  { width, fontFolder, captioned = true }: Drawing,
): Promise<string> {
  const type = (typesetter ??= new Typesetter(fontFolder));
  (vega as unknown as { textMetrics: TextMetrics }).textMetrics.width = (
    { fontSize = 11, fontWeight, limit },
    text,
  ) => Math.min(type.width(String(text ?? ''), fontSize, fontWeight === 'bold'), limit || Infinity);
  const { spec } = compile(chartOf(figure, { width, type }, captioned), { logger: vega.logger(vega.Error) });
  const svg = await new vega.View(vega.parse(spec), { renderer: 'none' }).toSVG();
  return svg.replace('<svg ', '<svg xml:space="preserve" ').replaceAll(/(?<=>)[^<]+/g, enrich);
}
