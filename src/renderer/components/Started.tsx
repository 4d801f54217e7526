// Long work that a button starts. It keeps the input that it started with, and goes on at the next start.
import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import type { CallName, InputOf, OutputOf } from '../../shared/api/index.ts';
import type { Params } from '../../shared/parameters/index.ts';
import { useCall, type Answer } from '../engine/hooks.ts';
import { useChoice } from '../state/navigation.ts';

interface Started<Name extends CallName> {
  input: InputOf<Name> & { params: Params };
  command: string[];
  /** Cancelled: it does not go on by itself at the next start. */
  stopped?: boolean;
}

interface StartedCall<Name extends CallName> {
  started?: Started<Name>;
  answer: Answer<OutputOf<Name>>;
  start(next: Started<Name>): void;
  /** Stop or Resume, whichever applies. */
  toggle: ReactElement | undefined;
}

/** `choice` is the name under which the workspace keeps it. */
export function useStartedCall<Name extends CallName>(name: Name, choice: string): StartedCall<Name> {
  const [started, start] = useChoice<Started<Name> | undefined>(choice, undefined, { keep: true });
  const answer = useCall(name, started?.input ?? null, { paused: started?.stopped });
  const running = answer.running && !started?.stopped;
  const toggle =
    started && (running || started.stopped) ? (
      <Button variant="default" onClick={() => start({ ...started, stopped: running })}>
        {running ? 'Stop' : 'Resume'}
      </Button>
    ) : undefined;
  return { started, answer: { ...answer, running }, start, toggle };
}
