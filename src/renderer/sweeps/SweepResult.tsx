import { Anchor, NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import { memo, useState, type ReactElement } from 'react';
import type { Sweep } from '../../shared/api/experiments.ts';
import type { Figure } from '../../shared/figure.ts';
import { overPinned } from '../../shared/figures/pinned.ts';
import {
  bestTable,
  differencesTables,
  mainMethod,
  pointsTable,
  sweepFigures,
} from '../../shared/figures/sweep.ts';
import { FigureView } from '../components/FigureView.tsx';
import { usePinned } from '../components/Pin.tsx';
import { TableView } from '../components/TableView.tsx';
import { setParams } from '../state/params.ts';

export const SweepResult = memo(function SweepResult({ sweep }: { sweep: Sweep }): ReactElement {
  const [chosen, setMethod] = useState('');
  const method = chosen in sweep.styles ? chosen : mainMethod(sweep);
  const [pinned] = usePinned<Sweep>('sweep');
  const figuresOf = (result: Sweep): Figure[] => sweepFigures(result, result.styles[method] && method);
  const figures = sweepFigures(sweep, method);
  const methods = Object.entries(sweep.styles).map(([value, { label }]) => ({ value, label }));
  const chooser = (
    <NativeSelect
      size="xs"
      w={110}
      aria-label="Method"
      data={methods}
      value={method}
      onChange={(event) => setMethod(event.currentTarget.value)}
    />
  );
  return (
    <Stack gap="sm">
      <SimpleGrid cols={Math.min(figures.length, 2)} spacing="sm">
        {figures.map((figure, at) => (
          <FigureView
            key={at}
            figure={overPinned(figure, sweep, pinned, figuresOf)}
            height={250}
            actions={figure.kind === 'heatmap' && chooser}
          />
        ))}
      </SimpleGrid>
      <TableView
        table={bestTable(sweep)}
        renderCell={(text, row, column) =>
          column === 1 && text.includes('=') ? (
            <Anchor
              component="button"
              inherit
              title="Set the controls to this point"
              onClick={() => setParams(sweep.best[row].params)}
            >
              {text}
            </Anchor>
          ) : (
            text
          )
        }
      />
      <TableView table={pointsTable(sweep)} maxHeight={300} />
      {differencesTables(sweep).map((table) => (
        <TableView key={table.title} table={table} maxHeight={300} />
      ))}
    </Stack>
  );
});
