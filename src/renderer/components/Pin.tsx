// Pins a result, so that later ones are drawn over it.
import { Button } from '@mantine/core';
import { IconPin, IconPinnedOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Figure } from '../../shared/figure.ts';
import { changedParams, type Params } from '../../shared/parameters/index.ts';
import { useChoice } from '../state/navigation.ts';

export interface Pinned<Result> {
  result: Result;
  params: Params;
}

export const usePinned = <Result,>(name: string): ReturnType<typeof useChoice<Pinned<Result> | undefined>> =>
  useChoice<Pinned<Result> | undefined>(`pinned ${name}`, undefined, { keep: true });

/** Adds the pinned figure's series, dotted, if its axes are the same. */
export function overPinned(figure: Figure, pinned: Figure[], params?: Params): Figure {
  const match = pinned.find((each) => each.kind === figure.kind && each.title === figure.title);
  if (!match || match.kind === 'heatmap' || figure.kind === 'heatmap') return figure;
  const settings = Object.entries(changedParams(params ?? {})).map(([name, value]) => `${name}=${value}`);
  const earlier = match.series.map(({ name, colour, x, y }) => ({
    name: `${name}, pinned`,
    colour: `${colour}80`,
    x,
    y,
    dashed: true,
  }));
  const differing = match.notes.filter((note) => !figure.notes.includes(note));
  return {
    ...figure,
    series: [...figure.series, ...earlier],
    notes: [
      ...figure.notes,
      `Pinned at ${settings.join(', ') || 'the defaults'}.`,
      ...differing.map((note) => `Pinned: ${note}`),
    ],
  };
}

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
