import { Alert, Box, Button, Center, Group, Loader, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { mentioned } from '../../shared/errors.ts';
import type { ParameterName } from '../../shared/parameters/index.ts';
import type { Answer } from '../engine/hooks.ts';
import { Cancelled } from '../engine/jobs.ts';
import { useWantedControls } from '../state/navigation.ts';
import { Symbols } from './Symbols.tsx';
import { TracedBy } from './TracedBy.tsx';

export function Problem({ error, retry }: { error: Error; retry(): void }): ReactElement {
  const cancelled = error instanceof Cancelled;
  const names = mentioned(error, 'parameter') as ParameterName[];
  return (
    <Alert color={cancelled ? 'gray' : 'red'} py="xs" mb="sm">
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm">
          <Symbols>{error.message}</Symbols>
        </Text>
        {names.length > 0 ? (
          <Button variant="default" flex="none" onClick={() => useWantedControls.setState(names, true)}>
            Show the controls
          </Button>
        ) : (
          <Button variant="default" flex="none" onClick={retry}>
            {cancelled ? 'Continue' : 'Try again'}
          </Button>
        )}
      </Group>
    </Alert>
  );
}

interface NoticeProps {
  action: string;
  onAct(): void;
  children: ReactNode;
}

/** A remark on the result below, with the one thing to do about it. */
export function Notice({ action, onAct, children }: NoticeProps): ReactElement {
  return (
    <Alert py="xs">
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm">{children}</Text>
        <Button flex="none" onClick={onAct}>
          {action}
        </Button>
      </Group>
    </Alert>
  );
}

interface ResultProps<Output> {
  of: Answer<Output>;
  /** Of the space that it holds until the first result comes. */
  height?: number;
  children(data: Output): ReactNode;
}

/** Shows an answer: progress at first, then the result, dimmed while it is stale, or what went wrong. */
export function Result<Output>({ of: answer, height = 240, children }: ResultProps<Output>): ReactElement {
  const { data, error, stale, running, progress, retry } = answer;
  return (
    <Box aria-busy={running} miw={0}>
      {error && <Problem error={error} retry={retry} />}
      {data !== undefined && (
        <Box data-stale={stale}>
          <TracedBy answer={answer}>{children(data)}</TracedBy>
        </Box>
      )}
      {data === undefined && running && (
        <Center h={height} style={{ gap: 10 }}>
          <Loader size="sm" />
          <Text size="sm" c="dimmed">
            {progress?.label ?? 'Working'}…
          </Text>
        </Center>
      )}
    </Box>
  );
}
