import { useComputedColorScheme } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import type { Config, PlotlyHTMLElement } from 'plotly.js';
import * as Plotly from 'plotly.js-cartesian-dist-min';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Figure } from '../../../shared/figure.ts';
import { toPlotly } from './to-plotly.ts';

/** A point of a series, or a cell of a heat map (`series` is then its row, and `point` its column). */
export interface PlotClick {
  series: number;
  point: number;
}

const CONFIG = { displayModeBar: false, showSendToCloud: false, showTips: false } as Partial<Config>;

export function Plot({
  figure,
  height,
  onClick,
}: {
  figure: Figure;
  height: number;
  onClick?(click: PlotClick): void;
}): ReactElement {
  const dark = useComputedColorScheme() === 'dark';
  const { ref: frame, width } = useElementSize();
  const canvas = useRef<HTMLDivElement>(null);
  const clicked = useEffectEvent((click: PlotClick) => onClick?.(click));
  // Views build figures as they render. Drawing is costly, so it follows the content.
  const content = JSON.stringify(figure);

  useLayoutEffect(() => {
    if (width === 0) return;
    const { data, layout } = toPlotly(JSON.parse(content), dark);
    void Plotly.react(canvas.current!, data, { ...layout, width, height }, CONFIG).then(
      (plot: PlotlyHTMLElement) => {
        plot.removeAllListeners?.('plotly_click');
        plot.on?.('plotly_click', ({ points: [{ data: trace, pointIndex }] }) => {
          const [series, point] = Array.isArray(pointIndex)
            ? pointIndex
            : [(trace as { meta?: number }).meta, pointIndex];
          clicked({ series, point });
        });
      },
    );
  }, [content, dark, width, height]);

  useEffect(() => {
    const element = canvas.current!;
    return () => Plotly.purge(element);
  }, []);

  return (
    <div ref={frame} role="img" aria-label={figure.title} style={{ height, position: 'relative' }}>
      <div ref={canvas} style={{ position: 'absolute' }} />
    </div>
  );
}
