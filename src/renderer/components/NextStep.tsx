import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useWorkspace } from '../engine/hooks.ts';
import { showView } from '../state/navigation.ts';
import { Symbols } from './Symbols.tsx';

/** Stands where there is nothing to show yet: says why, and offers what to do. */
export function NextStep({ message, children }: { message: string; children?: ReactNode }): ReactElement {
  return (
    <Paper withBorder p="xl">
      <Stack align="center" gap="sm" py="lg">
        <Text ta="center" maw={520}>
          <Symbols>{message}</Symbols>
        </Text>
        <Group gap="xs">{children}</Group>
      </Stack>
    </Paper>
  );
}

/** Shows its children only in a workspace that has photos. */
export function NeedsPhotos({ children }: { children: ReactNode }): ReactNode {
  const { cities, spots } = useWorkspace();
  if (cities.length > 0) return children;
  return (
    <NextStep message="This workspace has no geo-tagged photos yet.">
      <Button onClick={() => showView('import')}>Import photos</Button>
      {spots.length > 0 && (
        <Button variant="default" onClick={() => showView('spots')}>
          See its scenic spots
        </Button>
      )}
    </NextStep>
  );
}
