// What the workspace holds: its imports, each with Undo, and its cities.
import { Anchor, Group, NativeSelect, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import type { CityEntry, ImportEntry } from '../../shared/api/imports.ts';
import { citiesTable, importsTable } from '../../shared/figures/imports.ts';
import type { Table } from '../../shared/figure.ts';
import { counted } from '../../shared/wording.ts';
import { TableView } from '../components/TableView.tsx';
import { useAction, useWorkspace } from '../engine/hooks.ts';
import { Ask } from './Ask.tsx';
import { useFlow } from './flow.ts';
import { CITY_WORK, spotWork, tellDeleted } from './removal.ts';

function WithActions({
  table,
  actionsOf,
}: {
  table: Table;
  actionsOf(row: number): ReactElement;
}): ReactElement {
  return (
    <TableView
      maxHeight={300}
      table={{
        ...table,
        columns: [...table.columns, 'Actions'],
        rows: table.rows.map((row) => [...row, '']),
      }}
      renderCell={(text, row, column) => (column < table.columns.length ? text : actionsOf(row))}
    />
  );
}

export function Imports({ imports }: { imports: ImportEntry[] }): ReactElement {
  const workspace = useWorkspace().file;
  const undo = useAction('imports.undo');
  function actionsOf(row: number): ReactElement {
    const { id, label, spot } = imports[row];
    return (
      <Group key={id} gap="sm" wrap="nowrap">
        <Anchor
          component="button"
          fz="xs"
          aria-label={`Report of ${label}`}
          onClick={() => useFlow.setState({ shown: { workspace, id } })}
        >
          Report
        </Anchor>
        <Ask
          verb="Undo"
          object={label}
          confirm="Undo the import"
          isDestructive
          act={() => undo.run({ id }).then(tellDeleted)}
        >
          Take out what it added{spot && ', with any labels corrected on it'}? What a later import also holds
          stays. {spot ? spotWork(imports.filter((each) => each.spot === spot).length === 1) : CITY_WORK} Your
          files are not touched.
        </Ask>
      </Group>
    );
  }
  return <WithActions table={importsTable(imports)} actionsOf={actionsOf} />;
}

export function Cities({ cities }: { cities: CityEntry[] }): ReactElement {
  const rename = useAction('imports.renameCity');
  const merge = useAction('imports.mergeCity');
  const remove = useAction('imports.removeCity');
  const options = cities.map(({ key, name }) => ({ value: key, label: name }));
  function actionsOf(row: number): ReactElement {
    const { key: city, name, photos } = cities[row];
    return (
      <Group key={city} gap="sm" wrap="nowrap">
        <Ask verb="Rename" object={name} confirm="Rename" act={(to) => rename.run({ city, to })}>
          <TextInput name="answer" label="New name" defaultValue={name} data-autofocus required />
        </Ask>
        {cities.length > 1 && (
          <Ask verb="Merge" object={name} confirm="Merge" act={(into) => merge.run({ city, into })}>
            <NativeSelect
              size="xs"
              name="answer"
              label={`Move all of ${name} into`}
              description="They cannot be parted again."
              required
              withAsterisk={false}
              data={[{ value: '', label: 'Choose a city' }, ...options.filter(({ value }) => value !== city)]}
            />
          </Ask>
        )}
        <Ask
          verb="Remove"
          object={name}
          confirm="Remove the city"
          isDestructive
          act={() => remove.run({ city }).then(tellDeleted)}
        >
          Take {name} and its {counted(photos, 'photo or visit', 'photos or visits')} out of the workspace?
          Your names for its places, its trip marks and its saved Routes runs go too. Your files are not
          touched.
        </Ask>
      </Group>
    );
  }
  return <WithActions table={citiesTable(cities)} actionsOf={actionsOf} />;
}
