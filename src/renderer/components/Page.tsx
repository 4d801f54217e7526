import { Box, Button, Group, Menu, Stack, Text, Title, Tooltip } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCheck, IconTerminal2 } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { commandLine } from '../../shared/command-line.ts';
import type { Params } from '../../shared/parameters/index.ts';
import { SHELLS } from '../../shared/shell-words.ts';
import { useWorkspace } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';
import { Symbols } from './Symbols.tsx';
import { useNamedWords } from '../state/names.ts';

export function CopyCommand({ words, params }: { words: string[]; params?: Params }): ReactElement {
  const { file, checkIns, shells } = useWorkspace();
  const controls = useParams();
  const named = useNamedWords(words);
  const { copied, copy } = useClipboard();
  const lines = shells.map((shell) => commandLine(named, params ?? controls, file, checkIns, shell));
  const isOneLine = new Set(lines).size === 1;
  const button = (
    <Button
      variant="default"
      data-command={lines[0]}
      onClick={() => isOneLine && copy(lines[0])}
      leftSection={copied ? <IconCheck size={14} /> : <IconTerminal2 size={14} />}
    >
      {copied ? 'Copied' : 'Copy command'}
    </Button>
  );
  return isOneLine ? (
    <Tooltip label={lines[0]} maw={520} ff="monospace" fz="xs">
      {button}
    </Tooltip>
  ) : (
    <Menu position="bottom-end">
      <Menu.Target>{button}</Menu.Target>
      <Menu.Dropdown>
        {shells.map((shell, at) => (
          <Menu.Item key={shell} onClick={() => copy(lines[at])}>
            For {SHELLS[shell]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

interface PageProps {
  title: string;
  /** One sentence on what the view is for. */
  intro: string;
  /** The words after `cicerone` that repeat this view. The workspace and parameters are added. */
  command?: string[];
  /** The command's parameters, if they are not the controls'. */
  params?: Params;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of every view. */
export function Page({ title, intro, command, params, actions, children }: PageProps): ReactElement {
  return (
    <Stack gap="sm">
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <Box>
          <Title order={1} size="h3">
            {title}
          </Title>
          <Text size="sm" c="dimmed">
            <Symbols>{intro}</Symbols>
          </Text>
        </Box>
        <Group gap="xs" wrap="nowrap" flex="none">
          {actions}
          {command && <CopyCommand words={command} params={params} />}
        </Group>
      </Group>
      {children}
    </Stack>
  );
}
