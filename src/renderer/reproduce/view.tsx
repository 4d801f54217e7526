import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconBook2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Reproduction } from '../../shared/api/reproduce.ts';
import { HOW_TO_READ, leakNotes } from '../../shared/figures/reproduction.ts';
import { describeChanges } from '../../shared/provenance.ts';
import { MOVED_BY, PROTOCOL_CONTROLS } from '../../shared/parameters/moving.ts';
import { announceWritten } from '../components/ExportMenu.tsx';
import { NextStep } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { pickPaths } from '../components/PathPicker.tsx';
import { Notice, Result } from '../components/Result.tsx';
import { useStartedCall } from '../components/Started.tsx';
import { useAction } from '../engine/hooks.ts';
import type { View } from '../shell/view-definition.ts';
import { useChoice } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { ItemSection } from './ItemSection.tsx';
import { isReady, Summary } from './Summary.tsx';

const COMMAND = ['reproduce', '--out', 'report'];

function Report({
  reproduction: { items },
  running,
}: {
  reproduction: Reproduction;
  running: boolean;
}): ReactElement {
  const [opened, setOpened] = useChoice('reproduce.item', '');
  const ready = items.filter(isReady);
  const at = ready.findIndex(({ id }) => id === opened);
  const open = (id: string): void => {
    setOpened(id);
    scrollTo(0, 0);
  };
  if (at < 0) {
    const busy = running ? items[ready.length] : undefined;
    return (
      <Stack gap="sm">
        <Text size="sm">{HOW_TO_READ} Open an item for its figures, and “Differences” for the causes.</Text>
        {[...new Set(items.map(({ paper }) => paper))].map((paper) => (
          <Summary key={paper} items={items.filter((item) => item.paper === paper)} busy={busy} open={open} />
        ))}
      </Stack>
    );
  }
  return (
    <Stack gap="sm">
      <Group gap="xs">
        <Button variant="default" mr="auto" onClick={() => open('')}>
          All claims
        </Button>
        <Button variant="default" data-repeats disabled={at === 0} onClick={() => open(ready[at - 1].id)}>
          Previous
        </Button>
        <Button
          variant="default"
          data-repeats
          disabled={at === ready.length - 1}
          onClick={() => open(ready[at + 1].id)}
        >
          Next
        </Button>
      </Group>
      <ItemSection key={opened} item={ready[at]} />
    </Stack>
  );
}

function Reproduce(): ReactElement {
  const params = useParams();
  // It is too long a job to follow the controls, so it keeps the parameters that it started with.
  const { started, answer, toggle, ...call } = useStartedCall('reproduce.run', 'reproduction');
  const start = (): void => call.start({ input: { params }, command: COMMAND });
  const write = useAction('exports.report');
  const finished = answer.data?.items.every(isReady) && !answer.stale;
  const saveReport = async (): Promise<void> => {
    const [folder] = await pickPaths({ title: 'A folder for the report and its figures', kind: 'folder' });
    if (folder) announceWritten(await write.run({ reproduction: answer.data!, folder }));
  };
  return (
    <Page
      title="Reproduce"
      intro="Both papers’ tables and figures on this corpus, with each claim checked."
      command={COMMAND}
      actions={
        started && (
          <>
            {toggle}
            <Button disabled={!finished} loading={write.running} onClick={saveReport}>
              Save report
            </Button>
          </>
        )
      }
    >
      {started && describeChanges(started.input.params) !== describeChanges(params) && (
        <Notice action="Reproduce again" onAct={start}>
          The parameters have changed since this was computed, with {describeChanges(started.input.params)}.
        </Notice>
      )}
      {answer.data &&
        leakNotes(answer.data).map((note) => (
          <Alert key={note} color="orange" py="xs">
            {note}
          </Alert>
        ))}
      {started ? (
        <Result of={answer}>
          {(reproduction) => <Report reproduction={reproduction} running={answer.running} />}
        </Result>
      ) : (
        <NextStep message={HOW_TO_READ}>
          <Button size="sm" onClick={start}>
            Reproduce both papers
          </Button>
        </NextStep>
      )}
    </Page>
  );
}

export const view: View = {
  id: 'reproduce',
  title: 'Reproduce',
  icon: IconBook2,
  section: 'Results',
  order: 2,
  keywords: 'papers claims report',
  parameters: ['seed', 'descriptor', 'iterations'],
  movedBy: [...MOVED_BY.trial, ...MOVED_BY.selection, ...MOVED_BY.routes].filter(
    (name) => !PROTOCOL_CONTROLS.includes(name),
  ),
  methods: 'all',
  assumes: { task: 'pairs', split: 'loo', share: 0.5 },
  keepAlive: true,
  Component: Reproduce,
};
