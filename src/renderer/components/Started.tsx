// Long work that a button starts. It keeps the input that it started with, and goes on at the next start.
import { Button } from '@mantine/core';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import type { CallName, InputOf, OutputOf } from '../../shared/api/index.ts';
import { commandLine } from '../../shared/command-line.ts';
import type { Params } from '../../shared/parameters/index.ts';
import { useCall, useWorkspace, type Answer } from '../engine/hooks.ts';
import { Cancelled } from '../engine/jobs.ts';
import { useChoice } from '../state/navigation.ts';

interface Started<Name extends CallName> {
  input: InputOf<Name> & { params: Params };
  command: string[];
  /** It does not go on by itself at the next start. */
  stopped?: boolean;
  /** What it showed when it was stopped, and the workspace's revision then. */
  reached?: { data: OutputOf<Name>; revision: string };
}

interface StartedCall<Name extends CallName> {
  started?: Started<Name>;
  answer: Answer<OutputOf<Name>>;
  start(next: Started<Name>): void;
  /** For a form that now asks for `next`: whether that is other work, whatever the `ignored` parameters are, and its Run. */
  offer(next: Started<Name>, ignored?: Partial<Params>): { isOutdated: boolean; run(): void };
  /** Stop or Resume, whichever applies. */
  toggle: ReactElement | undefined;
}

/** `choice` is the name under which the workspace keeps it. */
export function useStartedCall<Name extends CallName>(name: Name, choice: string): StartedCall<Name> {
  const [started, start] = useChoice<Started<Name> | undefined>(choice, undefined, { keep: true });
  const { revision } = useWorkspace();
  const live = useCall(name, started?.input ?? null, { paused: started?.stopped });
  const isCancelled = live.error instanceof Cancelled;
  const kept = started?.reached;
  const hasOwnData = live.data !== undefined && !live.borrowed;
  const stop = (): void =>
    start({ ...started!, stopped: true, reached: hasOwnData ? { data: live.data!, revision } : kept });
  // Cancel in the status bar is Stop.
  const onCancel = useEffectEvent(stop);
  useEffect(() => {
    if (isCancelled) onCancel();
  }, [isCancelled]);

  const running = live.running && !started?.stopped;
  const answer = {
    ...live,
    ...(kept && !hasOwnData && { data: kept.data, stale: kept.revision !== revision, borrowed: false }),
    running,
    error: isCancelled ? null : live.error,
  };
  const toggle =
    started && (running || started.stopped) ? (
      <Button
        variant="default"
        onClick={running ? stop : () => start({ input: started.input, command: started.command })}
      >
        {running ? 'Stop' : 'Resume'}
      </Button>
    ) : undefined;
  const offer: StartedCall<Name>['offer'] = (next, ignored) => {
    const lineOf = ({ command, input }: Started<Name>): string =>
      commandLine(command, { ...input.params, ...ignored });
    const isOutdated = started ? lineOf(started) !== lineOf(next) : false;
    return { isOutdated, run: () => (answer.error && !isOutdated ? answer.retry() : start(next)) };
  };
  return { started, answer, start, offer, toggle };
}
