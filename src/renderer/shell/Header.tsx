import {
  ActionIcon,
  Badge,
  Box,
  Button,
  Group,
  Menu,
  Text,
  Tooltip,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconArrowLeft, IconArrowRight, IconChevronDown, IconMoon, IconSun } from '@tabler/icons-react';
import { useEffect, type ReactElement } from 'react';
import icon from '../../../resources/icon.svg';
import { SYNTHETIC_NOTE } from '../../shared/figure.ts';
import { useWorkspace } from '../engine/hooks.ts';
import { useFileCommands } from './file-commands.ts';
import { Tabs } from './Navigation.tsx';
import { Palette } from './Palette.tsx';

/** A browser has its own. */
function HistoryButtons(): ReactElement {
  useHotkeys([
    ['alt+ArrowLeft', () => history.back()],
    ['alt+ArrowRight', () => history.forward()],
  ]);
  return (
    <ActionIcon.Group data-repeats>
      <ActionIcon variant="default" aria-label="Go back" onClick={() => history.back()}>
        <IconArrowLeft size={16} />
      </ActionIcon>
      <ActionIcon variant="default" aria-label="Go forward" onClick={() => history.forward()}>
        <IconArrowRight size={16} />
      </ActionIcon>
    </ActionIcon.Group>
  );
}

export function Header(): ReactElement {
  const { name, file, synthetic, recent } = useWorkspace();
  const commands = useFileCommands();
  const dark = useComputedColorScheme() === 'dark';
  const { setColorScheme } = useMantineColorScheme();
  useEffect(() => window.desktop?.onMenu((command) => void commands[command]()), [commands]);
  return (
    <Group h="100%" px="md" gap="sm" wrap="nowrap">
      <Group gap={8} w={132} flex="none" wrap="nowrap">
        <img src={icon} alt="" width={24} height={24} />
        <Text fw={650}>Cicerone</Text>
      </Group>
      <Tabs />
      <Box flex={1} />
      {window.desktop && <HistoryButtons />}
      <Palette />
      <Menu position="bottom-end" shadow="md">
        <Menu.Target>
          <Button
            variant="default"
            maw={200}
            title={file}
            aria-label={`Workspace: ${name}`}
            rightSection={<IconChevronDown size={14} />}
          >
            {name}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={commands.new}>New workspace…</Menu.Item>
          <Menu.Item onClick={commands.open}>Open workspace…</Menu.Item>
          <Menu.Item onClick={commands.demo}>Open the demo</Menu.Item>
          <Menu.Item onClick={commands.import}>Import…</Menu.Item>
          {recent.length > 0 && <Menu.Label>Recent</Menu.Label>}
          {recent.map((path) => (
            <Menu.Item key={path} onClick={() => commands.reopen(path)}>
              {path}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {synthetic && (
        <Tooltip label={SYNTHETIC_NOTE}>
          <Badge flex="none" color="yellow.4" c="black" tt="none">
            Synthetic data
          </Badge>
        </Tooltip>
      )}
      <ActionIcon
        variant="default"
        aria-label={dark ? 'Light theme' : 'Dark theme'}
        onClick={() => setColorScheme(dark ? 'light' : 'dark')}
      >
        {dark ? <IconSun size={16} /> : <IconMoon size={16} />}
      </ActionIcon>
    </Group>
  );
}
