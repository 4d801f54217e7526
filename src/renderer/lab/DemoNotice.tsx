import { Alert, Anchor, Button, Group, Text } from '@mantine/core';
import { IconCloudDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useAction, useWorkspace } from '../engine/hooks.ts';
import { showView } from '../state/navigation.ts';

/** Says what the demo's scores are worth, and offers real data. */
export function DemoNotice(): ReactElement | null {
  const parks = useAction('datasets.open');
  if (!useWorkspace().synthetic) return null;
  return (
    <Alert role="note" color="yellow" py={6} px="sm">
      <Group wrap="nowrap" justify="space-between">
        <Text size="xs">
          <b>These travellers are invented.</b> The demo shows what the controls do, but not which method is
          best: their tastes are made to be easy to find. Try real Flickr photos of US parks, from GitHub, or{' '}
          <Anchor
            component="button"
            inherit
            c="inherit"
            underline="always"
            onClick={() => showView('datasets')}
          >
            other data
          </Anchor>
          .
        </Text>
        <Button
          flex="none"
          loading={parks.running}
          leftSection={<IconCloudDownload size={14} />}
          onClick={() => parks.run({ name: 'parks' })}
        >
          Get real data
        </Button>
      </Group>
    </Alert>
  );
}
