import { Alert, Anchor, Stack } from '@mantine/core';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { Benchmark } from '../../shared/api/benchmark.ts';
import {
  benchmarkFigure,
  benchmarkTable,
  benchmarkTests,
  beyondAccuracyTable,
  rankedMethods,
  tuningTable,
} from '../../shared/figures/benchmark.ts';
import { describeLeader } from '../../shared/significance.ts';
import { FigureView, Swatch } from '../components/FigureView.tsx';
import { TableView } from '../components/TableView.tsx';
import { setParams } from '../state/params.ts';

const UNBROKEN = { whiteSpace: 'nowrap' };

export const BenchmarkResult = memo(function BenchmarkResult({
  benchmark,
}: {
  benchmark: Benchmark;
}): ReactElement {
  const { comparison, methods, styles } = benchmark;
  const [table, ranked] = [benchmarkTable(benchmark), rankedMethods(benchmark)];
  const withSwatch = (text: string, row: number, column: number): ReactNode =>
    column > 0 ? (
      <span style={UNBROKEN}>{text}</span>
    ) : (
      <span style={UNBROKEN} title={styles[ranked[row]].description}>
        <Swatch {...styles[ranked[row]]} />
        {text}
      </span>
    );
  const renderCell = (text: string, row: number, column: number): ReactNode =>
    table.columns[column] === 'Chosen' && table.rows[row][column] ? (
      <Anchor
        component="button"
        inherit
        ta="left"
        title="Set the controls to this"
        onClick={() => setParams(methods[ranked[row]].params)}
      >
        {text}
      </Anchor>
    ) : (
      withSwatch(text, row, column)
    );
  return (
    <Stack gap="sm">
      {comparison && comparison.tests.length > 0 && <Alert py="xs">{describeLeader(comparison)}</Alert>}
      <TableView table={table} maxHeight={720} renderCell={renderCell} />
      <FigureView figure={benchmarkFigure(benchmark)} height={320} />
      <TableView table={beyondAccuracyTable(benchmark)} maxHeight={720} renderCell={withSwatch} />
      {[...benchmarkTests(benchmark), tuningTable(benchmark)].map((each) => (
        <TableView key={each.columns[1]} table={each} maxHeight={300} />
      ))}
    </Stack>
  );
});
