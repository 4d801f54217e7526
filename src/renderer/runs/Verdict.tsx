import { Alert } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Rerun } from '../../shared/api/runs.ts';
import { TableView } from '../components/TableView.tsx';

/** Whether a run or a recipe gave its numbers again. */
export function Verdict({ rerun: { same, verdict, differences } }: { rerun: Rerun }): ReactElement {
  return (
    <>
      <Alert py="xs" color={same ? 'green' : 'orange'}>
        {verdict}
      </Alert>
      {!same && <TableView table={differences} maxHeight={230} />}
    </>
  );
}
