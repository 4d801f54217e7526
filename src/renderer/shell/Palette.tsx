// Finds any view, part of a view, control or command by the name that the manual gives it.
import { Button, Kbd } from '@mantine/core';
import { useOs } from '@mantine/hooks';
import { Spotlight, spotlight, type SpotlightActionData } from '@mantine/spotlight';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import type { AnyParameterName, ParameterTable } from '../../shared/parameters/index.ts';
import { isOwn } from '../../shared/parameters/own.ts';
import { useKnownParameters } from '../state/known-parameters.ts';
import { showView, useChoices, useWantedControls } from '../state/navigation.ts';
import { useFileCommands } from './file-commands.ts';
import type { View } from './view-definition.ts';
import { useView, views } from './views.ts';

const MOST_FOUND = 8;

type Entry = Omit<SpotlightActionData, 'id'>;

const viewEntry = (view: View): Entry => ({
  label: view.title,
  description: `View in ${view.section}`,
  keywords: view.keywords,
  onClick: () => showView(view.id),
});

const partEntries = ({ id, title, Component: { parts } }: View): Entry[] =>
  Object.entries(parts?.titles ?? {}).map(([value, label]) => ({
    label,
    description: `Part of ${title}`,
    onClick() {
      showView(id);
      useChoices.setState({ [parts!.choice]: value });
    },
  }));

const isMovedBy = ({ parameters, movedBy = [], methods }: View, name: AnyParameterName): boolean =>
  isOwn(name) ? methods !== undefined : [...parameters, ...movedBy].includes(name);

const controlEntries = (known: ParameterTable, shown: View): Entry[] =>
  (Object.keys(known) as AnyParameterName[]).map((name) => ({
    label: known[name].label,
    description: `Parameter ${name}`,
    keywords: known[name].symbol,
    onClick() {
      showView(([shown, ...views].find((view) => isMovedBy(view, name)) ?? shown).id);
      useWantedControls.setState([name], true);
    },
  }));

/** Whole names first, then beginnings, then whatever has all the words. */
function search(entries: Entry[], query: string): Entry[] {
  const typed = query.trim().toLowerCase();
  const rankOf = ({ label = '', description = '', keywords = '' }: Entry): number => {
    const names = [label, description.replace('Parameter ', '')].map((name) => name.toLowerCase());
    const all = `${label} ${description} ${String(keywords)}`.toLowerCase();
    return [
      names.includes(typed),
      names[0].startsWith(typed),
      typed.split(/\s+/).every((word) => all.includes(word)),
    ].indexOf(true);
  };
  return [0, 1, 2].flatMap((rank) => entries.filter((entry) => rankOf(entry) === rank));
}

export function Palette(): ReactElement {
  const [query, setQuery] = useState('');
  const commands = useFileCommands();
  const entries: Entry[] = [
    ...views.map(viewEntry),
    ...views.flatMap(partEntries),
    { label: 'New workspace', description: 'Command', onClick: commands.new },
    { label: 'Open workspace', description: 'Command', onClick: commands.open },
    { label: 'Open the demo', description: 'Command', onClick: commands.demo },
    ...controlEntries(useKnownParameters(), useView()),
  ];
  const actions = search(entries, query)
    .slice(0, MOST_FOUND)
    .map((entry) => ({ ...entry, id: `${entry.label} ${entry.description}` }));
  return (
    <>
      <Button
        variant="default"
        fw={400}
        flex="none"
        leftSection={<IconSearch size={14} />}
        rightSection={<Kbd size="xs">{useOs() === 'macos' ? '⌘' : 'Ctrl'} K</Kbd>}
        onClick={spotlight.open}
      >
        Find
      </Button>
      <Spotlight
        actions={actions}
        filter={(_query, found) => found}
        query={query}
        onQueryChange={setQuery}
        tagsToIgnore={[]}
        nothingFound="Nothing has that name."
        searchProps={{ placeholder: 'A view, a parameter or a command', 'aria-label': 'Find' }}
      />
    </>
  );
}
