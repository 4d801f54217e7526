import { Anchor, Button, Group, Popover, Stack } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';

interface AskProps {
  verb: string;
  /** What it is done to, for those who cannot see the row. */
  object: string;
  confirm: string;
  isDestructive?: boolean;
  /** Gets the field named "answer". Resolving with undefined keeps the question open. */
  act(answer: string): Promise<unknown>;
  children: ReactNode;
}

/** A link in a table's row that asks one question before it changes the corpus. */
export function Ask({ verb, object, confirm, isDestructive, act, children }: AskProps): ReactElement {
  const [opened, setOpened] = useState(false);
  const [isBusy, setBusy] = useState(false);
  async function submit(form: HTMLFormElement): Promise<void> {
    setBusy(true);
    setOpened((await act(String(new FormData(form).get('answer')))) === undefined);
    setBusy(false);
  }
  return (
    <Popover
      opened={opened}
      onChange={setOpened}
      trapFocus
      returnFocus
      position="bottom-end"
      shadow="md"
      width={300}
    >
      <Popover.Target>
        <Anchor
          component="button"
          fz="xs"
          aria-label={`${verb} ${object}`}
          onClick={() => setOpened(!opened)}
        >
          {verb}
        </Anchor>
      </Popover.Target>
      <Popover.Dropdown>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void submit(event.currentTarget);
          }}
        >
          <Stack gap="xs" fz="sm">
            {children}
            <Group justify="flex-end" gap="xs">
              <Button variant="default" onClick={() => setOpened(false)}>
                Cancel
              </Button>
              <Button type="submit" color={isDestructive ? 'red.9' : undefined} loading={isBusy}>
                {confirm}
              </Button>
            </Group>
          </Stack>
        </form>
      </Popover.Dropdown>
    </Popover>
  );
}
