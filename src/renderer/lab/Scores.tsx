import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Evaluation } from '../../shared/api/lab.ts';
import type { Cell, Table } from '../../shared/figure.ts';
import { evaluationTable } from '../../shared/figures/evaluation.ts';
import { abovePinned, type Pinned } from '../../shared/figures/pinned.ts';
import { describeMeasure, PAPER_MEASURES } from '../../shared/measures.ts';
import { signed } from '../../shared/significance.ts';
import { Swatch } from '../components/FigureView.tsx';
import { TableView } from '../components/TableView.tsx';
import { ExplainButton } from '../statistics/ExplainButton.tsx';

const EXPLAIN = <ExplainButton />;

/** The paper's Table II and the chosen measure, with the best of each column in bold and the change from a pinned result. */
export function Scores({
  evaluation,
  measure,
  pinned,
}: {
  evaluation: Evaluation;
  measure: string;
  pinned?: Pinned<Evaluation>;
}): ReactElement {
  const tableOf = (result: Evaluation): Table => evaluationTable(result, [measure]);
  const table = tableOf(evaluation);
  const before = pinned && tableOf(pinned.result).rows;
  const both = abovePinned(evaluation, pinned, tableOf);
  const pinnedRow = (row: number): Cell[] | undefined =>
    before?.find(([label]) => label === table.rows[row][0]);
  const styles = Object.values(evaluation.styles);
  const renderCell = (text: string, row: number, column: number): ReactElement => {
    if (column === 0)
      return (
        <span title={styles[row].description}>
          <Swatch {...styles[row]} />
          {text}
        </span>
      );
    const [score, earlier] = [table.rows[row][column], pinnedRow(row)?.[column]];
    const change = typeof score === 'number' && typeof earlier === 'number' ? score - earlier : undefined;
    const sign = column > PAPER_MEASURES.length && describeMeasure(measure).lowerIsBetter ? -1 : 1;
    const best =
      score !== null &&
      table.rows.every((other) => sign * (Number(score) - Number(other[column] ?? score)) >= 0);
    return (
      <>
        {best ? <b>{text}</b> : text}
        {change !== undefined && (
          <Text span inherit c="dimmed">
            {' '}
            {signed(change)}
          </Text>
        )}
      </>
    );
  };
  return (
    <TableView
      table={{ ...table, notes: both.notes }}
      exported={both}
      renderCell={renderCell}
      actions={EXPLAIN}
    />
  );
}
