import { Button } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconBookmarkPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { CallName, InputOf, OutputOf } from '../../shared/api/index.ts';
import type { Figure, Table } from '../../shared/figure.ts';
import { useAction, type Answer } from '../engine/hooks.ts';

interface SaveRunProps<Name extends CallName> {
  name: string;
  call: Name;
  /** The input that `of` answers. */
  input: InputOf<Name> | null | undefined;
  of: Answer<OutputOf<Name>>;
  shown(result: OutputOf<Name>): (Figure | Table)[];
  /** The words after `cicerone` that repeat it. */
  command?: string[];
  /** The files that it read, if it does not rest on the workspace's corpus. */
  files?: string[];
}

/** Keeps a finished result among the runs. */
export function SaveRun<Name extends CallName>({
  of: answer,
  input,
  shown,
  ...run
}: SaveRunProps<Name>): ReactElement {
  const save = useAction('runs.save');
  const { data: result, stale, running, error } = answer;
  const keep = async (): Promise<void> => {
    const saved = await save.run({
      ...run,
      input: input as Record<string, unknown>,
      result,
      shown: shown(result!),
    });
    if (saved) notifications.show({ message: `Saved as run ${saved.id}. Find it under Runs.` });
  };
  return (
    <Button
      variant="default"
      leftSection={<IconBookmarkPlus size={14} />}
      disabled={!input || result === undefined || stale || running || error !== null}
      loading={save.running}
      onClick={keep}
    >
      Save run
    </Button>
  );
}
