import { Button, Center, Group, Stack, Text } from '@mantine/core';
import { useEffect, type ReactElement } from 'react';
import { PathPicker } from '../components/PathPicker.tsx';
import { useFileCommands } from './file-commands.ts';

/** Takes the window's place when its workspace can no longer be used, such as once the file has been moved. */
export function NoWorkspace({ reason }: { reason: string }): ReactElement {
  const commands = useFileCommands();
  useEffect(() => window.desktop?.onMenu((command) => void commands[command]()), [commands]);
  return (
    <Center component="main" h="100vh">
      <Stack maw={640} align="center">
        <Text role="alert" ta="center">
          {reason}
        </Text>
        <Group>
          <Button onClick={commands.open}>Open a workspace</Button>
          <Button variant="default" onClick={commands.new}>
            New workspace
          </Button>
          <Button variant="default" onClick={commands.demo}>
            Open the demo
          </Button>
        </Group>
      </Stack>
      <PathPicker />
    </Center>
  );
}
