import { Anchor, Button, Checkbox, Group, Popover, Stack, Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { RunSummary } from '../../shared/api/runs.ts';
import { runsTable } from '../../shared/figures/runs.ts';
import { NextStep } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { pickPaths } from '../components/PathPicker.tsx';
import { Result } from '../components/Result.tsx';
import { Shown } from '../components/Shown.tsx';
import { TableView } from '../components/TableView.tsx';
import { useAction, useCall } from '../engine/hooks.ts';
import type { View } from '../shell/view-definition.ts';
import { showView, useChoice } from '../state/navigation.ts';
import { RunDetail } from './RunDetail.tsx';
import { Verdict } from './Verdict.tsx';

function DeleteRuns({ ids }: { ids: number[] }): ReactElement {
  const remove = useAction('runs.delete');
  return (
    <Popover key={ids.join()} trapFocus position="bottom-end" shadow="md">
      <Popover.Target>
        <Button variant="default" disabled={ids.length === 0}>
          Delete
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Group gap="xs">
          <Text size="sm">
            Delete {ids.length > 1 ? `${ids.length} runs` : `run ${ids[0]}`}? This cannot be undone.
          </Text>
          <Button color="red.9" onClick={() => remove.run({ ids })}>
            Yes, delete
          </Button>
        </Group>
      </Popover.Dropdown>
    </Popover>
  );
}

function SideBySide({ ids }: { ids: number[] }): ReactElement {
  return (
    <Result of={useCall('runs.compare', { ids })}>
      {(tables) => (
        <Stack gap="sm">
          <Shown items={tables} />
        </Stack>
      )}
    </Result>
  );
}

function RunList({
  runs,
  ids,
  choose,
}: {
  runs: RunSummary[];
  ids: number[];
  choose(ids: number[]): void;
}): ReactElement {
  const cell = (text: string, row: number, column: number): ReactElement | string => {
    const { id } = runs[row];
    const toggle = (): void => choose(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
    if (column === 0)
      return <Checkbox label={text} aria-label={`Run ${id}`} checked={ids.includes(id)} onChange={toggle} />;
    return column > 1 ? (
      text
    ) : (
      <Anchor component="button" fz="xs" ta="left" onClick={() => choose([id])}>
        {text}
      </Anchor>
    );
  };
  return (
    <Stack gap="sm">
      <TableView
        table={{ ...runsTable(runs), title: 'Recorded runs' }}
        maxHeight={230}
        renderCell={cell}
        actions={<DeleteRuns ids={ids} />}
      />
      {ids.length === 1 && <RunDetail key={ids[0]} run={runs.find(({ id }) => id === ids[0])!} />}
      {ids.length > 1 && <SideBySide ids={ids} />}
      {ids.length === 0 && <NextStep message="Tick one run to see it, or several to compare them." />}
    </Stack>
  );
}

function Runs(): ReactElement {
  const runs = useCall('runs.list', {});
  const [chosen, choose] = useChoice<number[] | null>('runs.chosen', null);
  const known = runs.data?.map(({ id }) => id) ?? [];
  const ids = chosen ? known.filter((id) => chosen.includes(id)).reverse() : known.slice(0, 1);
  const command = ['runs', ['list', 'show'][ids.length] ?? 'compare', ...ids.map(String)];
  const recipe = useAction('runs.rerunRecipe', { quiet: true });
  const runRecipe = async (): Promise<void> => {
    const [file] = await pickPaths({
      title: 'A recipe to run on this workspace',
      kind: 'file',
      extensions: ['json'],
    });
    if (file) await recipe.run({ file });
  };
  return (
    <Page
      title="Runs"
      intro="Results kept with their parameters, seed, corpus and version. Tick several to compare them."
      command={command}
      actions={
        <Button variant="default" loading={recipe.running} onClick={runRecipe}>
          Run a recipe
        </Button>
      }
    >
      {(recipe.data || recipe.running || recipe.error) && (
        <Result of={recipe} height={60}>
          {(rerun) => (
            <Stack gap="sm">
              <Verdict rerun={rerun} />
            </Stack>
          )}
        </Result>
      )}
      <Result of={runs}>
        {(all) =>
          all.length > 0 ? (
            <RunList runs={all} ids={ids} choose={choose} />
          ) : (
            <NextStep message="No runs yet. Press “Save run” in any experiment to keep its result here. Experiments on the command line are kept by themselves.">
              <Button onClick={() => showView('lab')}>Open the Lab</Button>
            </NextStep>
          )
        }
      </Result>
    </Page>
  );
}

export const view: View = {
  id: 'runs',
  title: 'Runs',
  icon: IconHistory,
  section: 'Results',
  order: 1,
  keywords: 'saved rerun recipe',
  parameters: [],
  Component: Runs,
};
