import { Box, Button, CopyButton, Group, Stack, Text, Title, Tooltip } from '@mantine/core';
import { IconCheck, IconTerminal2 } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { commandLine } from '../../shared/command-line.ts';
import type { Params } from '../../shared/parameters/index.ts';
import { useWorkspace } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';
import { Symbols } from './Symbols.tsx';
import { useNamedWords } from '../state/names.ts';

export function CopyCommand({ words, params }: { words: string[]; params?: Params }): ReactElement {
  const { file, checkIns } = useWorkspace();
  const controls = useParams();
  const line = commandLine(useNamedWords(words), params ?? controls, file, checkIns);
  return (
    <CopyButton value={line}>
      {({ copied, copy }) => (
        <Tooltip label={line} maw={520} ff="monospace" fz="xs">
          <Button
            variant="default"
            data-command={line}
            onClick={copy}
            leftSection={copied ? <IconCheck size={14} /> : <IconTerminal2 size={14} />}
          >
            {copied ? 'Copied' : 'Copy command'}
          </Button>
        </Tooltip>
      )}
    </CopyButton>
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
