// Lines, bars and points as the layers of a Vega-Lite chart.
import { bandOpacity, type Series, type SeriesFigure } from '../../../shared/figure.ts';
import { AXIS_WIDTH, categoryChannel, numberChannel, SMALL, type Page } from './axes.ts';

const MOST_MARKERS = 40;
/** Series differ in shape too, for those who print in grey. */
const SHAPES = [
  'circle',
  'square',
  'triangle-up',
  'diamond',
  'triangle-down',
  'cross',
  'triangle-right',
  'triangle-left',
];

/** The PDF writer leaves out whatever has a colour of eight hex digits, and reads rgba(). */
function printable(colour: string): string {
  if (!/^#[\da-f]{8}$/i.test(colour)) return colour;
  const [red, green, blue, alpha] = Buffer.from(colour.slice(1), 'hex');
  return `rgba(${red},${green},${blue},${(alpha / 255).toFixed(2)})`;
}

/** Vega-Lite draws series of one name as one. */
const toldApart = (series: Series[]): Series[] =>
  series.map((each, at) => {
    const namesakes = series.slice(0, at).filter(({ name }) => name === each.name).length;
    return namesakes > 0 ? { ...each, name: `${each.name} (${namesakes + 1})` } : each;
  });

export function seriesChart(figure: SeriesFigure, page: Page): object {
  const { kind, marker } = figure;
  const series = toldApart(figure.series);
  const barred = kind === 'bars' || kind === 'stacked';
  const xs = series.flatMap((each) => each.x);
  // A log axis has no place for 0, so such an axis shows its values evenly spaced.
  const ordinal = barred || xs.some((x) => typeof x === 'string' || (figure.x.log && x <= 0));
  const place = (x: number | string): number | string => (ordinal ? String(x) : x);
  const points = series.flatMap(({ name, x, y, low, high, labels, sizes }, order) =>
    x.map((at, i) => {
      const area = (0.6 * (sizes?.[i] ?? 8)) ** 2;
      const isMarked = x.length <= MOST_MARKERS || undefined;
      return {
        name,
        order,
        isMarked,
        x: place(at),
        y: y[i],
        low: low?.[i],
        high: high?.[i],
        label: labels?.[i],
        area,
      };
    }),
  );
  const domain = series.map(({ name }) => name);
  const entryWidth = 22 + Math.max(...domain.map((name) => page.type.width(name, SMALL)));
  const columns = Math.max(1, Math.floor((page.width - AXIS_WIDTH) / entryWidth));
  const crowded = kind === 'lines' && series.some((each) => each.x.length > MOST_MARKERS);
  const symbol = crowded ? { symbolType: 'stroke', symbolStrokeWidth: 1.1, symbolSize: 120 } : {};
  const needsLegend = series.some(({ name, x }) => name !== figure.y.title && x.some((at) => at !== name));
  const bySeries = (range: unknown[]): object => ({
    field: 'name',
    type: 'nominal',
    scale: { domain, range },
    legend: needsLegend ? { title: null, columns, ...symbol } : null,
  });
  const x = ordinal
    ? categoryChannel(figure.x.title, [...new Set(xs.map(String))], page)
    : numberChannel('x', figure.x);
  const y = numberChannel('y', figure.y, barred);
  const color = bySeries(series.map(({ colour }) => printable(colour)));
  const xOffset = kind === 'bars' ? { field: 'name', scale: { domain } } : undefined;
  const layer = (
    mark: object,
    encoding: object,
    needs: 'y' | 'low' | 'label' | 'isMarked' = 'y',
  ): object[] => {
    const values = points.filter((point) => point.y !== null && point[needs] != null);
    const clip = figure.y.range !== undefined && needs === 'low';
    return values.length > 0
      ? [{ data: { values }, mark: { clip, ...mark }, encoding: { x, y, ...encoding } }]
      : [];
  };
  const interval = { y: { ...y, field: 'low' }, y2: { field: 'high' } };
  const shape = bySeries(SHAPES);
  const layers = {
    lines: () => [
      ...layer({ type: 'area', opacity: bandOpacity(figure) }, { ...interval, color }, 'low'),
      ...layer(
        { type: 'line', strokeWidth: 1.1 },
        { color, strokeDash: bySeries(series.map(({ dashed }) => (dashed ? [3, 2] : []))) },
      ),
      ...layer(
        { type: 'point', filled: true, size: 14, opacity: 1 },
        crowded ? { color } : { color, shape },
        'isMarked',
      ),
    ],
    bars: () => [
      ...layer({ type: 'bar' }, { y: { ...y, stack: null }, color, xOffset }),
      ...layer({ type: 'rule', color: '#333', strokeWidth: 0.6 }, { ...interval, xOffset }, 'low'),
    ],
    stacked: () => layer({ type: 'bar' }, { color, order: { field: 'order' } }),
    scatter: () => [
      ...layer({ type: 'rule', strokeWidth: 0.8 }, { ...interval, color }, 'low'),
      ...layer(
        { type: 'point', filled: true, opacity: 0.75 },
        { color, size: { field: 'area', type: 'quantitative', scale: null } },
      ),
      ...layer({ type: 'text', fontSize: 6, dy: -6 }, { text: { field: 'label' } }, 'label'),
    ],
  }[kind]();
  if (marker !== undefined && (!ordinal || xs.includes(marker))) {
    const mark = { type: 'rule', color: '#777', strokeWidth: 0.6, strokeDash: [2, 2] };
    layers.push({ data: { values: [{ x: place(marker) }] }, mark, encoding: { x } });
  }
  return { layer: layers };
}
