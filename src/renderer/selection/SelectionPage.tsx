import { Group } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { ModeProps } from '../components/modes.tsx';
import { Page } from '../components/Page.tsx';
import { NeedsSpot, SpotSelect, useSpot } from '../spots/SpotSelect.tsx';

interface SelectionPageProps extends ModeProps {
  intro: string;
  /** The words after `photos select`. */
  command?: string[];
  actions?: ReactNode;
  children: ReactNode;
}

export const selectWords = (spot: string, words: string[]): string[] => [
  'photos',
  'select',
  ...words,
  '--spot',
  spot,
];

export function SelectionPage({
  intro,
  command,
  actions,
  modes,
  children,
}: SelectionPageProps): ReactElement {
  const [spot] = useSpot();
  return (
    <Page
      title="Selection"
      intro={intro}
      command={spot && command && selectWords(spot.key, command)}
      actions={actions}
    >
      {spot && (
        <Group justify="space-between" align="flex-end">
          <SpotSelect />
          {modes}
        </Group>
      )}
      <NeedsSpot>{() => children}</NeedsSpot>
    </Page>
  );
}
