import { Alert, Button, Code, Group, Stack, TextInput } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { RunSummary } from '../../shared/api/runs.ts';
import { commandLine } from '../../shared/command-line.ts';
import { Panel } from '../components/Panel.tsx';
import { Result } from '../components/Result.tsx';
import { Shown } from '../components/Shown.tsx';
import { TableView } from '../components/TableView.tsx';
import { useAction, useCall, useWorkspace } from '../engine/hooks.ts';
import { setParams } from '../state/params.ts';

export function RunDetail({ run }: { run: RunSummary }): ReactElement {
  const { id, name, command, input } = run;
  const { file } = useWorkspace();
  const stored = useCall('runs.get', { id });
  const rename = useAction('runs.rename');
  const rerun = useAction('runs.rerun');
  const commit = (typed: string): unknown =>
    typed.trim() && typed !== name && rename.run({ id, name: typed });
  return (
    <>
      <Panel title={`Run ${id}`}>
        <Stack gap="xs">
          <Group gap="xs" align="flex-end">
            <TextInput
              label="Name"
              flex={1}
              defaultValue={name}
              onBlur={(event) => commit(event.currentTarget.value)}
              onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
            />
            <Button variant="default" disabled={!input.params} onClick={() => setParams(input.params!)}>
              Use its parameters
            </Button>
            <Button
              leftSection={<IconRefresh size={14} />}
              loading={rerun.running}
              onClick={() => rerun.run({ id })}
            >
              Run again
            </Button>
          </Group>
          {command.length > 0 && (
            <Code style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>
              {commandLine(command, input.params ?? {}, file)}
            </Code>
          )}
          {rerun.data && (
            <Alert py="xs" color={rerun.data.same ? 'green' : 'orange'}>
              {rerun.data.verdict}
            </Alert>
          )}
        </Stack>
      </Panel>
      {rerun.data?.same === false && <TableView table={rerun.data.differences} />}
      <Result of={stored}>
        {({ shown }) => (
          <Stack gap="sm">
            <Shown items={shown} />
          </Stack>
        )}
      </Result>
    </>
  );
}
