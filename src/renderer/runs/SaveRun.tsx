import { Button } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconBookmarkPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Traced } from '../../shared/provenance.ts';
import { useAction, type Answer } from '../engine/hooks.ts';

/** Keeps an experiment's finished result among the runs. */
export function SaveRun({ of: answer }: { of: Answer<Traced<object>> }): ReactElement {
  const save = useAction('runs.save');
  const { data: result, stale, running, error } = answer;
  const keep = async (): Promise<void> => {
    const saved = await save.run({ result: result! });
    if (saved) notifications.show({ message: `Saved as run ${saved.id}. Find it under Runs.` });
  };
  return (
    <Button
      variant="default"
      leftSection={<IconBookmarkPlus size={14} />}
      disabled={!result || result.provenance.unfinished || stale || running || error !== null}
      loading={save.running}
      onClick={keep}
    >
      Save run
    </Button>
  );
}
