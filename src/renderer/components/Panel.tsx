import { Group, Paper, Text, Title } from '@mantine/core';
import { use, type ReactElement, type ReactNode } from 'react';
import { withWarnings } from '../../shared/provenance.ts';
import { Symbols } from './Symbols.tsx';
import { TracesContext } from './TracedBy.tsx';

interface PanelProps {
  title: string;
  actions?: ReactNode;
  notes?: string[];
  /** Its notes come from a provenance of its own, not from the result around it. */
  isTraced?: boolean;
  children: ReactNode;
}

/** A titled card. */
export function Panel({ title, actions, notes: own = [], isTraced, children }: PanelProps): ReactElement {
  const { warnings } = use(TracesContext);
  const notes = isTraced ? own : withWarnings(own, warnings);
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
