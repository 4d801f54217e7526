// The axes of a printed chart, as Vega-Lite channels. Lengths are in points.
import type { FigureAxis } from '../../../shared/figure.ts';
import type { Typesetter } from './typesetter.ts';

export const SMALL = 7;
const SMALLEST = 5;
export const AXIS_WIDTH = 36;

export interface Page {
  width: number;
  type: Typesetter;
}

export function numberChannel(field: string, { title, log, range }: FigureAxis, zero = false): object {
  const scale = { ...(log ? { type: 'log' } : { zero }), ...(range && { domain: range, nice: false }) };
  return {
    field,
    type: 'quantitative',
    title,
    scale,
    axis: log ? { format: '~g', tickCount: 3 } : { tickCount: 6 },
  };
}

export function categoryChannel(title: string, domain: string[], { width, type }: Page): object {
  const widest = Math.max(...domain.map((label) => type.width(label, SMALL)));
  const room = (width - AXIS_WIDTH) / domain.length;
  const labelAngle = widest + 3 < room ? 0 : room > 2 * SMALL ? -40 : -90;
  return {
    field: 'x',
    type: 'ordinal',
    title,
    scale: { domain },
    axis: {
      labelAngle,
      labelFontSize: Math.min(SMALL, Math.max(SMALLEST, room)),
      labelOverlap: room < SMALLEST,
    },
  };
}
