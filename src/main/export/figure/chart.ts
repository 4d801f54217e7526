// A figure as a Vega-Lite chart for print. Lengths are in points.
import type { TopLevelSpec } from 'vega-lite';
import type { Figure, HeatMap } from '../../../shared/figure.ts';
import { AXIS_WIDTH, categoryChannel, SMALL, type Page } from './axes.ts';
import { seriesChart } from './series-chart.ts';
import { FONT_FAMILY } from './typesetter.ts';

const FONT_SIZE = 8;
const PADDING = 3;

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
        symbolLimit: 0,
        symbolSize: 36,
        symbolOpacity: 1,
        symbolStrokeWidth: 0,
        columnPadding: 8,
        labelOffset: 3,
      },
    },
  } as TopLevelSpec;
}
