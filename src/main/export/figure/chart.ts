// A figure as a Vega-Lite chart for print. Lengths are in points.
import type { TopLevelSpec } from 'vega-lite';
import type { Figure, FigureAxis, HeatMap, SeriesFigure } from '../../../shared/figure.ts';
import { FONT_FAMILY, type Typesetter } from './typesetter.ts';

const FONT_SIZE = 8;
const SMALL = 7;
const PADDING = 3;
const AXIS_WIDTH = 36;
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

interface Page {
  width: number;
  type: Typesetter;
}

function numberChannel(field: string, { title, log, range }: FigureAxis, zero = false): object {
  const scale = { ...(log ? { type: 'log' } : { zero }), ...(range && { domain: range, nice: false }) };
  return {
    field,
    type: 'quantitative',
    title,
    scale,
    axis: log ? { format: '~g', tickCount: 3 } : { tickCount: 6 },
  };
}

function categoryChannel(title: string, domain: string[], { width, type }: Page): object {
  const widest = Math.max(...domain.map((label) => type.width(label, SMALL)));
  const room = (width - AXIS_WIDTH) / domain.length;
  const labelAngle = widest + 3 < room ? 0 : room > 2 * SMALL ? -40 : -90;
  return {
    field: 'x',
    type: 'ordinal',
    title,
    scale: { domain },
    axis: { labelAngle, labelOverlap: room < SMALL },
  };
}

function heatMapChart({ x, y, rows, columns, values, valueTitle }: HeatMap, page: Page): object {
  const cells = rows.flatMap((row, at) =>
    columns.map((column, i) => ({ x: column, y: row, value: values[at][i] })),
  );
  return {
    data: { values: cells.filter(({ value }) => value !== null) },
    mark: 'rect',
    encoding: {
      x: categoryChannel(x.title, columns, page),
      y: {
        field: 'y',
        type: 'ordinal',
        title: y.title,
        scale: { domain: rows.toReversed() },
        axis: { labelOverlap: true },
      },
      color: {
        field: 'value',
        type: 'quantitative',
        title: valueTitle,
        scale: { scheme: 'viridis' },
        legend: { gradientLength: page.width / 2, gradientThickness: 6 },
      },
    },
  };
}

function seriesChart(figure: SeriesFigure, page: Page): object {
  const { kind, series, marker } = figure;
  const barred = kind === 'bars' || kind === 'stacked';
  const xs = series.flatMap((each) => each.x);
  // A log axis has no place for 0, so such an axis shows its values evenly spaced.
  const ordinal = barred || xs.some((x) => typeof x === 'string' || (figure.x.log && x <= 0));
  const place = (x: number | string): number | string => (ordinal ? String(x) : x);
  const points = series.flatMap(({ name, x, y, low, high, labels, sizes }, order) =>
    x.map((at, i) => {
      const area = (0.6 * (sizes?.[i] ?? 8)) ** 2;
      return { name, order, x: place(at), y: y[i], low: low?.[i], high: high?.[i], label: labels?.[i], area };
    }),
  );
  const domain = series.map(({ name }) => name);
  const entryWidth = 22 + Math.max(...domain.map((name) => page.type.width(name, SMALL)));
  const columns = Math.max(1, Math.floor((page.width - AXIS_WIDTH) / entryWidth));
  const crowded = kind === 'lines' && series.some((each) => each.x.length > MOST_MARKERS);
  const symbol = crowded ? { symbolType: 'stroke', symbolStrokeWidth: 1.1, symbolSize: 120 } : {};
  const bySeries = (range: unknown[]): object => ({
    field: 'name',
    type: 'nominal',
    scale: { domain, range },
    legend: series.length > 1 ? { title: null, columns, ...symbol } : null,
  });
  const x = ordinal
    ? categoryChannel(figure.x.title, [...new Set(xs.map(String))], page)
    : numberChannel('x', figure.x);
  const y = numberChannel('y', figure.y, barred);
  const color = bySeries(series.map(({ colour }) => colour));
  const xOffset = kind === 'bars' ? { field: 'name', scale: { domain } } : undefined;
  const layer = (mark: object, encoding: object, needs: 'y' | 'low' | 'label' = 'y'): object[] => {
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
      ...layer({ type: 'area', opacity: 0.13 }, { ...interval, color }, 'low'),
      ...layer(
        { type: 'line', strokeWidth: 1.1 },
        { color, strokeDash: bySeries(series.map(({ dashed }) => (dashed ? [3, 2] : []))) },
      ),
      ...(crowded ? [] : layer({ type: 'point', filled: true, size: 14, opacity: 1 }, { color, shape })),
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

/** Its title and notes stand under it as a caption, unless `captioned` is false. */
export function chartOf(figure: Figure, page: Page, captioned: boolean): TopLevelSpec {
  const { width, type } = page;
  const lines = (text: string, size: number, bold = false): string[] =>
    type.wrap(text, size, width - 4 * PADDING, bold);
  const caption = {
    text: lines(figure.title, FONT_SIZE, true),
    subtitle: lines(figure.notes.join(' '), SMALL - 0.5),
    orient: 'bottom',
    anchor: 'start',
    frame: 'bounds',
    offset: 7,
    fontSize: FONT_SIZE,
    subtitleFontSize: SMALL - 0.5,
    subtitleColor: '#444',
  };
  const text = {
    labelFontSize: SMALL,
    titleFontSize: FONT_SIZE,
    titleFontWeight: 'normal',
    titleLimit: width,
  };
  return {
    ...(figure.kind === 'heatmap' ? heatMapChart(figure, page) : seriesChart(figure, page)),
    ...(captioned && { title: caption }),
    width,
    height: Math.round(85 + width / 5),
    padding: PADDING,
    autosize: { type: 'fit-x', contains: 'padding' },
    background: 'white',
    config: {
      aria: false,
      font: FONT_FAMILY,
      view: { stroke: null },
      axis: {
        ...text,
        labelLimit: 90,
        tickSize: 3,
        tickWidth: 0.5,
        domainWidth: 0.5,
        gridWidth: 0.4,
        gridColor: '#e2e2e2',
      },
      axisX: { grid: false, labelFlush: false },
      legend: {
        ...text,
        orient: 'top',
        direction: 'horizontal',
        offset: 6,
        labelLimit: width - 2 * AXIS_WIDTH,
        symbolSize: 36,
        symbolOpacity: 1,
        symbolStrokeWidth: 0,
        columnPadding: 8,
        labelOffset: 3,
      },
    },
  } as TopLevelSpec;
}
