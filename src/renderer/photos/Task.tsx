import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { CallName } from '../../shared/api/index.ts';
import type { PickOptions } from '../../shared/messages.ts';
import { pickPaths } from '../components/PathPicker.tsx';
import type { Action } from '../engine/hooks.ts';

type Running = Pick<Action<CallName>, 'running' | 'progress' | 'cancel'>;

/** A row of buttons, which gives way to progress and Cancel while one of their actions runs. */
export function Task({ of: actions, children }: { of: Running[]; children: ReactNode }): ReactElement {
  const action = actions.find(({ running }) => running);
  const { label = 'Starting', fraction } = action?.progress ?? {};
  return (
    <Group gap="xs" mt="xs" mih={30}>
      {action ? (
        <>
          <Stack gap={2} flex={1}>
            <Text size="xs">{label}</Text>
            <Progress aria-label={label} value={100 * (fraction ?? 1)} animated={fraction === undefined} />
          </Stack>
          <Button variant="default" onClick={action.cancel}>
            Cancel
          </Button>
        </>
      ) : (
        children
      )}
    </Group>
  );
}

export function PickButton({
  pick,
  onPick,
  children,
}: {
  pick: PickOptions;
  onPick(paths: string[]): unknown;
  children: string;
}): ReactElement {
  return (
    <Button
      variant="default"
      onClick={() => pickPaths(pick).then((paths) => paths.length > 0 && onPick(paths))}
    >
      {children}
    </Button>
  );
}
