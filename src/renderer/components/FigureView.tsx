import { Group, Text, UnstyledButton } from '@mantine/core';
import { useSet } from '@mantine/hooks';
import type { ReactElement, ReactNode } from 'react';
import type { Figure } from '../../shared/figure.ts';
import { needsProvenance } from '../../shared/provenance.ts';
import { ExportMenu } from './ExportMenu.tsx';
import { Panel } from './Panel.tsx';
import { Plot, type PlotClick } from './plot/Plot.tsx';
import { Symbols } from './Symbols.tsx';

export function Swatch({ colour, dashed = false }: { colour: string; dashed?: boolean }): ReactElement {
  const borderTop = `3px ${dashed ? 'dotted' : 'solid'} ${colour}`;
  return (
    <span
      style={{ display: 'inline-block', width: 14, marginRight: 6, verticalAlign: 'middle', borderTop }}
    />
  );
}

interface FigureViewProps {
  figure: Figure;
  height?: number;
  actions?: ReactNode;
  onClick?(click: PlotClick): void;
}

/** A figure in a card, with a legend that hides and shows its series, its notes and its exports. */
export function FigureView({ figure, height = 280, actions, onClick }: FigureViewProps): ReactElement {
  const hidden = useSet<string>();
  const all = figure.kind === 'heatmap' ? [] : figure.series;
  const visible = all.filter(({ name }) => !hidden.has(name));
  const shown = figure.kind === 'heatmap' ? figure : { ...figure, series: visible };
  return (
    <Panel
      title={figure.title}
      notes={figure.notes}
      isTraced={!needsProvenance(figure)}
      actions={
        <>
          {actions}
          <ExportMenu item={shown} />
        </>
      }
    >
      {all.length > 1 && (
        <Group gap="0 12px">
          {all.map(({ name, colour, dashed }) => (
            <UnstyledButton
              key={name}
              mih={24}
              aria-pressed={!hidden.has(name)}
              onClick={() => hidden.delete(name) || hidden.add(name)}
            >
              <Swatch colour={colour} dashed={dashed} />
              <Text span size="xs" td={hidden.has(name) ? 'line-through' : undefined}>
                <Symbols>{name}</Symbols>
              </Text>
            </UnstyledButton>
          ))}
        </Group>
      )}
      <Plot
        figure={shown}
        height={height}
        onClick={({ series, point }) =>
          onClick?.({ series: figure.kind === 'heatmap' ? series : all.indexOf(visible[series]), point })
        }
      />
    </Panel>
  );
}
