import { Group, Paper, Text, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Symbols } from './Symbols.tsx';

interface PanelProps {
  title: string;
  actions?: ReactNode;
  notes?: string[];
  children: ReactNode;
}

/** A titled card. */
export function Panel({ title, actions, notes = [], children }: PanelProps): ReactElement {
  return (
    <Paper component="section" withBorder p="sm" miw={0}>
      <Group justify="space-between" wrap="nowrap" mb={6} mih={26} gap="xs">
        <Title order={2} fz="sm" miw={0}>
          <Symbols>{title}</Symbols>
        </Title>
        <Group gap="xs" wrap="nowrap" flex="none">
          {actions}
        </Group>
      </Group>
      {children}
      {notes.length > 0 && (
        <Text size="xs" c="dimmed" mt={6}>
          <Symbols>{notes.join(' ')}</Symbols>
        </Text>
      )}
    </Paper>
  );
}
