import { Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { IconCheck, IconQuestionMark } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Statistics } from '../../shared/api/statistics.ts';
import { pairedTestsTable } from '../../shared/figures/statistics.ts';
import { describeTest } from '../../shared/significance.ts';
import { ExportMenu } from '../components/ExportMenu.tsx';
import { Panel } from '../components/Panel.tsx';
import { TableView } from '../components/TableView.tsx';
import { useChoice } from '../state/navigation.ts';

/** Every paired test, in words or as a table. */
export function Findings({ statistics }: { statistics: Statistics }): ReactElement {
  const [form, setForm] = useChoice('statistics.form', 'Words');
  const table = pairedTestsTable(statistics);
  const toggle = (
    <SegmentedControl
      aria-label="Show the tests as"
      data={['Words', 'Table']}
      value={form}
      onChange={setForm}
    />
  );
  if (form === 'Table') return <TableView table={table} actions={toggle} />;
  const rank = (label: string): number => statistics.estimates.find(({ name }) => name === label)!.mean;
  const tests = statistics.tests.toSorted(
    (a, b) => rank(b.higher) - rank(a.higher) || rank(b.lower) - rank(a.lower),
  );
  return (
    <Panel
      title={table.title}
      notes={table.notes}
      actions={
        <>
          {toggle}
          <ExportMenu item={table} />
        </>
      }
    >
      <Stack gap={2}>
        {tests.map((test, at) => {
          const Mark = test.significant ? IconCheck : IconQuestionMark;
          return (
            <Group key={at} gap={6} wrap="nowrap" c={test.significant ? undefined : 'dimmed'}>
              <Mark size={14} aria-hidden style={{ flex: 'none' }} />
              <Text size="sm">{describeTest(test)}</Text>
            </Group>
          );
        })}
      </Stack>
    </Panel>
  );
}
