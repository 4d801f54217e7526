import { Alert, Button, Group, Paper, Progress, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useFlow } from './flow.ts';

/** The import that is running, or why the last one failed. */
export function FlowStatus(): ReactElement | undefined {
  const { running, error } = useFlow();
  if (error)
    return (
      <Alert
        color="red"
        py="xs"
        title="Nothing was imported"
        withCloseButton
        closeButtonLabel="Dismiss"
        onClose={() => useFlow.setState({ error: undefined })}
      >
        {error}
      </Alert>
    );
  return (
    running && (
      <Paper withBorder p="sm" aria-busy>
        <Group wrap="nowrap">
          <Stack gap={6} flex={1} miw={0}>
            <Text size="sm" truncate>
              {running.label}…
            </Text>
            <Progress aria-label="Import progress" value={100 * (running.fraction ?? 0)} />
          </Stack>
          <Button variant="default" onClick={running.cancel}>
            Cancel
          </Button>
        </Group>
      </Paper>
    )
  );
}
