// The chosen files, before they are imported.
import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { ImportPreview, ImportRequest } from '../../shared/api/imports.ts';
import { counted } from '../../shared/wording.ts';
import { Result } from '../components/Result.tsx';
import { useCall, useWorkspace } from '../engine/hooks.ts';
import { choosePaths, importChosen, useFlow } from './flow.ts';
import { Mapping } from './Mapping.tsx';
import { Options } from './Options.tsx';

const sizeText = (bytes: number): string =>
  bytes < 1e6
    ? `${Math.ceil(bytes / 1e3)} kB`
    : `${(bytes / 1e6).toLocaleString('en', { maximumFractionDigits: 1 })} MB`;

function summaryOf({ files, bytes, unseen }: ImportPreview): string {
  if (files === 0) return 'There are no tables or images here.';
  return `${counted(files, 'file')}, ${sizeText(bytes)}.${unseen > 0 ? ` ${counted(unseen, 'table')} not previewed.` : ''} Check the columns, then import.`;
}

export function Preview({ request }: { request: ImportRequest }): ReactElement {
  const workspace = useWorkspace();
  const isRunning = useFlow((flow) => flow.running !== undefined);
  const preview = useCall('imports.preview', request);
  return (
    <Stack gap="sm" inert={isRunning} data-stale={isRunning}>
      <Paper withBorder p="sm">
        <Group justify="space-between" wrap="nowrap">
          <div>
            <Text size="sm" fw={600}>
              {preview.data ? summaryOf(preview.data) : 'Looking at the files…'}
            </Text>
            {workspace.synthetic && (
              <Text size="xs" c="dimmed">
                The demo is synthetic, so your data gets a workspace of its own.
              </Text>
            )}
          </div>
          <Group gap="xs" wrap="nowrap" flex="none">
            <Button variant="default" onClick={() => choosePaths([])}>
              Discard
            </Button>
            <Button disabled={isRunning || preview.data?.files === 0} onClick={() => importChosen(workspace)}>
              {workspace.synthetic ? 'Import into a new workspace…' : 'Import these files'}
            </Button>
          </Group>
        </Group>
      </Paper>
      <Options request={request} />
      <Result of={preview}>
        {({ groups, files, unseen }) => (
          <Stack gap="sm">
            {groups.map((group, at) => (
              <Mapping
                key={group.files[0]}
                group={group}
                isForAll={files === 1 || (unseen > 0 && at === 0)}
              />
            ))}
          </Stack>
        )}
      </Result>
    </Stack>
  );
}
