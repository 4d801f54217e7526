// Turns a figure into plotly.js traces and a layout.
import type { Data, Layout, LayoutAxis } from 'plotly.js';
import {
  bandOpacity,
  type Figure,
  type FigureAxis,
  type HeatMap,
  type Series,
  type SeriesFigure,
} from '../../../shared/figure.ts';
import { SUBSCRIPTED } from '../../../shared/symbols.ts';

/** Plotly reads labels as a kind of HTML. */
const escaped = (text: string): string =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll(SUBSCRIPTED, '$1<sub>$2</sub>');

const MOST_MARKERS = 40;
/** Up to this many categories, long names wrap. With more, plotly turns them. */
const MOST_WRAPPED = 8;

const tickLabel = (name: string, count: number): string =>
  count > MOST_WRAPPED
    ? escaped(name)
    : (name.match(/\S.{0,15}(?=\s|$)|\S+/gu) ?? [name]).map(escaped).join('<br>');

/** A log axis has no place for 0, so such an axis shows its values evenly spaced. */
const isOrdinal = ({ x, series }: SeriesFigure): boolean =>
  series.some((each) => each.x.some((value) => typeof value === 'string' || (x.log && value <= 0)));

function seriesTraces(figure: SeriesFigure, series: Series, ordinal: boolean, dark: boolean): Data[] {
  const { colour, y, low, high, labels, sizes } = series;
  const x = ordinal ? series.x.map((value) => tickLabel(String(value), series.x.length)) : series.x;
  const name = escaped(series.name);
  const hovertemplate = `${labels ? '%{text}<br>' : ''}%{x}: %{y:.4~f}<extra>%{fullData.name}</extra>`;
  const common = { name, legendgroup: name, x, y, hovertemplate, meta: figure.series.indexOf(series) };
  const gaps = (bound: (number | null)[]): number[] =>
    bound.map((value, index) => Math.abs((value ?? y[index] ?? 0) - (y[index] ?? 0)));
  const whiskers = (color: string): object | undefined =>
    low &&
    high && { error_y: { type: 'data', array: gaps(high), arrayminus: gaps(low), thickness: 1.2, color } };
  if (figure.kind === 'scatter') {
    // A label must show against its marker, in the dark too.
    const marker = { color: colour, size: sizes ?? 8, opacity: labels && sizes ? 0.45 : 1 };
    const mode = labels ? 'text+markers' : 'markers';
    const textposition = sizes ? 'middle center' : 'top center';
    return [
      {
        ...common,
        type: 'scatter',
        mode,
        text: labels?.map(escaped),
        textposition,
        marker,
        ...whiskers(colour),
      },
    ];
  }
  if (figure.kind !== 'lines')
    return [{ ...common, type: 'bar', marker: { color: colour }, ...whiskers(dark ? '#ddd' : '#333') }];
  const edge = {
    type: 'scatter',
    mode: 'lines',
    x,
    line: { width: 0 },
    legendgroup: name,
    showlegend: false,
    hoverinfo: 'skip',
    connectgaps: true,
  } as const;
  const alpha = Math.round(255 * bandOpacity(figure) * (dark ? 2 : 1))
    .toString(16)
    .padStart(2, '0');
  const band: Data[] =
    low && high
      ? [
          { ...edge, y: low },
          { ...edge, y: high, fill: 'tonexty', fillcolor: `${colour}${alpha}` },
        ]
      : [];
  const line = { color: colour, width: 2, dash: series.dashed ? ('dot' as const) : ('solid' as const) };
  return [
    ...band,
    {
      ...common,
      type: 'scatter',
      mode: x.length > MOST_MARKERS ? 'lines' : 'lines+markers',
      line,
      marker: { size: 5 },
      connectgaps: true,
    },
  ];
}

function heatTrace({ columns, rows, values, valueTitle }: HeatMap): Data {
  const levels = new Set(values.flat().filter((value) => value !== null));
  const [only] = levels;
  return {
    type: 'heatmap',
    // Around a single value, plotly would make up a scale of its own: 19.5 to 20.5 photos.
    ...(levels.size === 1 && only > 0 && { zmin: 0, zmax: only }),
    x: columns.map(escaped),
    y: rows.map(escaped),
    z: values,
    colorscale: 'Viridis',
    xgap: 1,
    ygap: 1,
    hoverongaps: false,
    hovertemplate: '%{x}, %{y}: %{z:.4~f}<extra></extra>',
    colorbar: { title: { text: escaped(valueTitle), side: 'right' }, thickness: 12, outlinewidth: 0 },
  };
}

export function toPlotly(figure: Figure, dark: boolean): { data: Data[]; layout: Partial<Layout> } {
  const ink = dark ? '#c9c9c9' : '#343a40';
  const rule = dark ? '#3b3b3b' : '#e9ecef';
  const axis = ({ title, log, range }: FigureAxis, ordinal: boolean): Partial<LayoutAxis> => ({
    title: { text: escaped(title), standoff: 8, font: { size: 12 } },
    type: ordinal ? 'category' : log ? 'log' : 'linear',
    ...(range && { range: log ? range.map(Math.log10) : [...range] }),
    gridcolor: rule,
    linecolor: rule,
    showgrid: !ordinal,
    zeroline: false,
    // Measuring labels takes a second layout pass, and numbers always fit.
    automargin: ordinal,
    fixedrange: true,
  });
  const frame: Partial<Layout> & { autotypenumbers: 'strict' } = {
    font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: ink },
    paper_bgcolor: 'rgba(0,0,0,0)',
    plot_bgcolor: 'rgba(0,0,0,0)',
    margin: { l: 60, r: 12, t: 8, b: 44 },
    autotypenumbers: 'strict',
    showlegend: false,
  };
  if (figure.kind === 'heatmap') {
    return {
      data: [heatTrace(figure)],
      layout: { ...frame, xaxis: axis(figure.x, true), yaxis: axis(figure.y, true) },
    };
  }
  const ordinal = isOrdinal(figure);
  const { marker } = figure;
  const markerAt = ordinal ? (figure.series[0]?.x.indexOf(marker!) ?? -1) : marker;
  return {
    data: figure.series.flatMap((series) => seriesTraces(figure, series, ordinal, dark)),
    layout: {
      ...frame,
      xaxis: axis(figure.x, ordinal),
      yaxis: axis(figure.y, false),
      barmode: figure.kind === 'stacked' ? 'stack' : 'group',
      hovermode: 'closest',
      shapes:
        marker === undefined || (ordinal && markerAt === -1)
          ? []
          : [
              {
                type: 'line',
                x0: markerAt,
                x1: markerAt,
                yref: 'paper',
                y0: 0,
                y1: 1,
                opacity: 0.5,
                line: { color: ink, width: 1, dash: 'dash' },
              },
            ],
    },
  };
}
