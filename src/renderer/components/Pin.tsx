// Pins a result, so that later ones are drawn over it.
import { Button } from '@mantine/core';
import { IconPin, IconPinnedOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Pinned } from '../../shared/figures/pinned.ts';
import { useChoice } from '../state/navigation.ts';

export const usePinned = <Result,>(name: string): ReturnType<typeof useChoice<Pinned<Result> | undefined>> =>
  useChoice<Pinned<Result> | undefined>(`pinned ${name}`, undefined, { keep: true, runsNothing: true });

export function PinButton<Result>({
  name,
  current,
}: {
  name: string;
  current?: Pinned<Result>;
}): ReactElement {
  const [pinned, pin] = usePinned<Result>(name);
  return (
    <Button
      variant={pinned ? 'filled' : 'default'}
      leftSection={pinned ? <IconPinnedOff size={14} /> : <IconPin size={14} />}
      disabled={!pinned && !current}
      onClick={() => pin(pinned ? undefined : current)}
    >
      {pinned ? 'Unpin' : 'Pin'}
    </Button>
  );
}
