import { Group, Text, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { CityPlaces } from '../../shared/api/places.ts';
import { mostVisitedFirst, poisTable } from '../../shared/figures/places.ts';
import { formatCount } from '../../shared/wording.ts';
import { ExportMenu } from '../components/ExportMenu.tsx';
import { Panel } from '../components/Panel.tsx';
import { useWorkspace } from '../engine/hooks.ts';
import '../components/choice-row.css';

const MOST_LISTED = 100;

export function PoiList({
  places,
  onSelect,
}: {
  places: CityPlaces;
  onSelect(poi: number): void;
}): ReactElement {
  const [sought, setSought] = useState('');
  const found = mostVisitedFirst(places.pois).filter(({ name }) =>
    name.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  const { checkIns } = useWorkspace();
  const table = poisTable({ ...places, checkIns });
  const cut = found.length > MOST_LISTED ? [`The ${MOST_LISTED} most visited; find others by name.`] : [];
  return (
    <Panel title={table.title} notes={[...cut, ...places.notes]} actions={<ExportMenu item={table} />}>
      <TextInput
        aria-label="Find a POI"
        placeholder="Find a POI"
        value={sought}
        onChange={(event) => setSought(event.currentTarget.value)}
      />
      <Group justify="space-between" px={6} mt={6}>
        <Text size="xs" c="dimmed">
          Choose one to see {checkIns ? 'more' : 'how it merged'}
        </Text>
        <Text size="xs" c="dimmed">
          Visitors
        </Text>
      </Group>
      {found.slice(0, MOST_LISTED).map(({ number, name, visitors }) => (
        <button key={number} type="button" className="choice-row" onClick={() => onSelect(number)}>
          {!checkIns && <small>{number}</small>}
          <span>{name}</span>
          {formatCount(visitors)}
        </button>
      ))}
    </Panel>
  );
}
