import { Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Symbols } from '../Symbols.tsx';

/** A map's legend: one dot and a few words for each kind of point. */
export function MapKey({
  items,
}: {
  items: { text: string; colour: string; hollow?: boolean }[];
}): ReactElement {
  return (
    <Group gap="0 12px" mt={4}>
      {items.map(({ text, colour, hollow }) => (
        <Text key={text} size="xs" c="dimmed">
          <span
            className="map-key"
            style={{ borderColor: colour, background: hollow ? undefined : colour }}
          />
          <Symbols>{text}</Symbols>
        </Text>
      ))}
    </Group>
  );
}
