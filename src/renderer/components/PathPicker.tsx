// Asks for files or folders: with the system's dialog on the desktop, and with our own in a browser.
import { Button, Group, Modal, NavLink, Stack, Text, TextInput } from '@mantine/core';
import { IconArrowUp, IconFile, IconFolder } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { create } from 'zustand';
import { withExtension } from '../../shared/extension.ts';
import type { PickOptions } from '../../shared/messages.ts';
import { call } from '../engine/client.ts';
import { useCall } from '../engine/hooks.ts';

const MOST_ENTRIES = 500;

type Question = PickOptions & { answer(paths: string[]): void };
const usePicker = create<{ question?: Question; folder?: string }>(() => ({}));

/** Resolves with no paths if the user cancels. */
export async function pickPaths(options: PickOptions): Promise<string[]> {
  if (window.desktop) return window.desktop.pickPaths(options);
  // A menu is gone by the time the dialog closes, so the focus goes back to its button.
  const focused = document.activeElement as HTMLElement | null;
  const menuButton = focused?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  const opener = menuButton ? document.getElementById(menuButton) : focused;
  const paths = await new Promise<string[]>((answer) =>
    usePicker.setState({ question: { ...options, answer } }),
  );
  usePicker.setState({ question: undefined });
  opener?.focus();
  return paths;
}

/** The file or folder at a path, also under an extension that saving would add. */
async function entryAt(path: string, extensions: string[] = []): Promise<{ isFolder: boolean } | undefined> {
  const [, folder, name] = /^(.*[\\/])?([^\\/]*)$/.exec(path)!;
  const listing = await call('workspace.browse', { folder: folder ?? '.' }).catch(() => undefined);
  if (listing && !name) return { isFolder: true };
  const names = [name, ...extensions.map((extension) => `${name}.${extension}`)];
  return listing?.entries.find((entry) => names.includes(entry.name));
}

function Browser({ kind, extensions, name, answer }: Question): ReactElement {
  const { data, error } = useCall('workspace.browse', { folder: usePicker((picker) => picker.folder) });
  const [typed, setTyped] = useState<string>();
  const [ticked, setTicked] = useState<string[]>([]);
  const [taken, setTaken] = useState<string>();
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
  async function submit(): Promise<void> {
    const isOneFile = kind === 'save' || kind === 'file';
    const there = isOneFile && taken !== path ? await entryAt(path, extensions) : undefined;
    if (there?.isFolder) enter(path);
    else if (there && kind === 'save') setTaken(path);
    else if (kind === 'save') answer([withExtension(path, extensions)]);
    else answer(ticked.length > 0 ? ticked : [path]);
  }
  const problem = taken === path ? 'A file of this name is there already.' : error?.message;
  const wanted = (file: string): boolean =>
    kind !== 'folder' && (extensions?.some((end) => file.toLowerCase().endsWith(`.${end}`)) ?? true);
  return (
    <Stack
      component="form"
      gap="xs"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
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
        {problem && (
          <Text size="xs" c="var(--mantine-color-error)" flex={1}>
            {problem}
          </Text>
        )}
        <Button variant="default" onClick={() => answer([])}>
          Cancel
        </Button>
        <Button type="submit" disabled={!path}>
          {taken === path ? 'Replace' : kind === 'save' ? 'Save' : 'Choose'}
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
