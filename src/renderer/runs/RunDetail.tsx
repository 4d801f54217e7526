import { Button, Code, Group, Stack, TextInput } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { fileStem } from '../../shared/api/exports.ts';
import type { RunSummary } from '../../shared/api/runs.ts';
import { commandLine } from '../../shared/command-line.ts';
import { announceWritten } from '../components/ExportMenu.tsx';
import { Panel } from '../components/Panel.tsx';
import { pickPaths } from '../components/PathPicker.tsx';
import { Result } from '../components/Result.tsx';
import { Shown } from '../components/Shown.tsx';
import { useAction, useCall, useWorkspace } from '../engine/hooks.ts';
import { useNamedWords } from '../state/names.ts';
import { replaceParams } from '../state/params.ts';
import { Verdict } from './Verdict.tsx';

export function RunDetail({ run }: { run: RunSummary }): ReactElement {
  const { id, name, command, input } = run;
  const { file, checkIns, shells } = useWorkspace();
  const words = useNamedWords(command);
  const stored = useCall('runs.get', { id });
  const rename = useAction('runs.rename');
  const rerun = useAction('runs.rerun');
  const write = useAction('exports.recipe');
  const saveRecipe = async (): Promise<void> => {
    const [path] = await pickPaths({
      title: 'Export a recipe',
      kind: 'save',
      extensions: ['json'],
      name: `${fileStem(name)}-recipe.json`,
    });
    if (path) announceWritten(await write.run({ id, file: path }));
  };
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
            <Button variant="default" disabled={!input.params} onClick={() => replaceParams(input.params!)}>
              Use its parameters
            </Button>
            <Button
              variant="default"
              loading={write.running}
              onClick={saveRecipe}
              title="A small file with which someone else can repeat this run"
            >
              Export recipe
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
              {commandLine(words, input.params ?? {}, file, checkIns, shells[0])}
            </Code>
          )}
        </Stack>
      </Panel>
      {rerun.data && <Verdict rerun={rerun.data} />}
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
