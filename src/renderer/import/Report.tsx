import { Button, CloseButton, Group, Paper, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactElement } from 'react';
import { filesTable, notesTable, reportSentence } from '../../shared/figures/imports.ts';
import { pickPaths } from '../components/PathPicker.tsx';
import { Result } from '../components/Result.tsx';
import { TableView } from '../components/TableView.tsx';
import { useAction, useCall } from '../engine/hooks.ts';
import { showView } from '../state/navigation.ts';
import { useFlow } from './flow.ts';

export function Report({ id }: { id: number }): ReactElement {
  const saving = useAction('imports.saveReport');
  async function save(): Promise<void> {
    const [file] = await pickPaths({
      title: 'Save the report',
      kind: 'save',
      extensions: ['csv'],
      name: `import-${id}.csv`,
    });
    if (file && (await saving.run({ id, file })) !== undefined)
      notifications.show({ message: `Saved ${file}` });
  }
  return (
    <Result of={useCall('imports.report', { id })} height={80}>
      {(report) => (
        <Stack gap="sm">
          <Paper withBorder p="sm">
            <Group justify="space-between" wrap="nowrap">
              <div>
                <Text size="sm" fw={600} role="status">
                  {reportSentence(report)}
                </Text>
                <Text size="xs" c="dimmed">
                  {report.label}
                </Text>
              </div>
              <Group gap="xs" wrap="nowrap" flex="none">
                <Button variant="default" onClick={save}>
                  Save the report…
                </Button>
                <Button onClick={() => showView('lab')}>Open the Lab</Button>
                <CloseButton
                  aria-label="Close the report"
                  onClick={() => useFlow.setState({ shown: undefined })}
                />
              </Group>
            </Group>
          </Paper>
          {report.notes.length > 0 && (
            <TableView
              maxHeight={200}
              table={{
                ...notesTable(report.notes),
                notes: report.moreNotes ? ['These are the first; the saved report has all.'] : [],
              }}
            />
          )}
          <TableView maxHeight={170} table={filesTable(report)} />
        </Stack>
      )}
    </Result>
  );
}
