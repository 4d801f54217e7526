// Asks for files or folders: with the system's dialog on the desktop, and with our own in a browser.
import { Button, Group, Modal, NavLink, Stack, Text, TextInput } from '@mantine/core';
import { IconArrowUp, IconFile, IconFolder } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { create } from 'zustand';
import type { PickOptions } from '../../shared/messages.ts';
import { useCall } from '../engine/hooks.ts';

const MOST_ENTRIES = 500;

type Question = PickOptions & { answer(paths: string[]): void };
const usePicker = create<{ question?: Question; folder?: string }>(() => ({}));

/** Resolves with no paths if the user cancels. */
export async function pickPaths(options: PickOptions): Promise<string[]> {
  if (window.desktop) return window.desktop.pickPaths(options);
  const paths = await new Promise<string[]>((answer) =>
    usePicker.setState({ question: { ...options, answer } }),
  );
  usePicker.setState({ question: undefined });
  return paths;
}

function Browser({ kind, extensions, name, answer }: Question): ReactElement {
  const { data, error } = useCall('workspace.browse', { folder: usePicker((picker) => picker.folder) });
  const [typed, setTyped] = useState<string>();
  const [ticked, setTicked] = useState<string[]>([]);
  const separator = data?.folder.includes('\\') ? '\\' : '/';
  const proposed = data && (kind === 'save' ? `${data.folder}${separator}${name ?? ''}` : data.folder);
  const path = typed ?? proposed ?? '';
  const enter = (folder: string): void => {
    usePicker.setState({ folder });
    setTyped(undefined);
  };
  const tick = (file: string): void => {
    if (kind !== 'files') return setTyped(file);
    setTicked(ticked.includes(file) ? ticked.filter((each) => each !== file) : [...ticked, file]);
  };
  const wanted = (file: string): boolean =>
    kind !== 'folder' && (extensions?.some((end) => file.toLowerCase().endsWith(`.${end}`)) ?? true);
  return (
    <Stack
      component="form"
      gap="xs"
      onSubmit={(event) => {
        event.preventDefault();
        answer(ticked.length > 0 ? ticked : [path]);
      }}
    >
      <TextInput
        label="Path"
        data-autofocus
        // The first listing fills it in, and would garble what was being typed.
        readOnly={!data && !error}
        value={path}
        onChange={(event) => setTyped(event.currentTarget.value)}
      />
      <div style={{ height: 320, overflowY: 'auto' }}>
        {data && (
          <NavLink
            component="button"
            type="button"
            className="view-link"
            label="Up"
            leftSection={<IconArrowUp size={16} />}
            onClick={() => enter(data.parent)}
          />
        )}
        {data?.entries
          .filter((entry) => entry.isFolder || wanted(entry.name))
          .slice(0, MOST_ENTRIES)
          .map((entry) => (
            <NavLink
              key={entry.path}
              component="button"
              type="button"
              className="view-link"
              label={entry.name}
              active={entry.path === typed || ticked.includes(entry.path)}
              leftSection={entry.isFolder ? <IconFolder size={16} /> : <IconFile size={16} />}
              onClick={() => (entry.isFolder ? enter(entry.path) : tick(entry.path))}
            />
          ))}
      </div>
      <Group justify="flex-end" gap="xs">
        {error && (
          <Text size="xs" c="var(--mantine-color-error)" flex={1}>
            {error.message}
          </Text>
        )}
        <Button variant="default" onClick={() => answer([])}>
          Cancel
        </Button>
        <Button type="submit" disabled={!path}>
          {kind === 'save' ? 'Save' : 'Choose'}
        </Button>
      </Group>
    </Stack>
  );
}

export function PathPicker(): ReactElement | undefined {
  const question = usePicker((picker) => picker.question);
  return (
    question && (
      <Modal opened size="lg" zIndex={1500} title={question.title} onClose={() => question.answer([])}>
        <Browser {...question} />
      </Modal>
    )
  );
}
