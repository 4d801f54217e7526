// Adds and removes the user's own methods, under the method picker's list.
import { Button, Group, Pill, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { NOT_FROM_BROWSER } from '../../shared/api/methods.ts';
import { useAction, useCall } from '../engine/hooks.ts';
import { pickPaths } from './PathPicker.tsx';

export function AddedMethods(): ReactElement {
  const { data: methods = [] } = useCall('methods.list', {});
  const [add, remove] = [useAction('methods.add'), useAction('methods.remove')];
  const choose = async (): Promise<void> => {
    const [file] = await pickPaths({
      title: 'The JSON file of a method whose command you trust',
      kind: 'file',
      extensions: ['json'],
    });
    if (file) await add.run({ file });
  };
  const forget = async (name: string, file: string): Promise<void> => {
    if ((await remove.run({ name })) === null)
      notifications.show({ message: `Removed ${name}. To have it back, add ${file}.` });
  };
  return (
    <Stack gap={4} mt="xs">
      <Group gap="xs">
        <Button
          variant="default"
          size="compact-xs"
          leftSection={<IconPlus size={12} />}
          disabled={!window.desktop}
          onClick={choose}
        >
          Add your own method…
        </Button>
        {methods.map(({ name, file, command }) => (
          <Pill
            key={name}
            title={`${file}\n${command.join(' ')}`}
            withRemoveButton
            removeButtonProps={{ 'aria-label': `Remove ${name}`, 'aria-hidden': false, tabIndex: 0 }}
            onRemove={() => forget(name, file)}
          >
            {name}
          </Pill>
        ))}
      </Group>
      {!window.desktop && (
        <Text size="xs" c="dimmed">
          {NOT_FROM_BROWSER}
        </Text>
      )}
    </Stack>
  );
}
