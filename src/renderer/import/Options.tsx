// The choices of an import other than its columns.
import { Checkbox, Group, NativeSelect, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { ImportRequest } from '../../shared/api/imports.ts';
import { parseArea } from '../../shared/import-options.ts';
import { Panel } from '../components/Panel.tsx';
import { adjust } from './flow.ts';

interface FieldProps {
  label: string;
  placeholder: string;
  value?: string;
  width?: number;
  /** Called when the user leaves the field. It may throw, to say what is wrong. */
  take(text: string | undefined): void;
}

function Field({ label, placeholder, value, width = 170, take }: FieldProps): ReactElement {
  const [error, setError] = useState<string>();
  function commit(text: string): void {
    try {
      if (text.trim() !== (value ?? '')) take(text.trim() || undefined);
      setError(undefined);
    } catch (problem) {
      setError((problem as Error).message);
    }
  }
  return (
    <TextInput
      {...{ label, placeholder, error }}
      w={width}
      defaultValue={value}
      onBlur={(event) => commit(event.currentTarget.value)}
      onKeyDown={(event) => event.key === 'Enter' && commit(event.currentTarget.value)}
    />
  );
}

export function Options({ request }: { request: ImportRequest }): ReactElement {
  const { city, user, dateOrder, encoding, near, area, cityFromFile, namedInTags } = request;
  return (
    <Panel title="Options">
      <Group gap="sm" align="flex-start">
        <Field
          label="City"
          placeholder="From a column, or found"
          value={city}
          take={(text) => adjust({ city: text })}
        />
        <Field
          label="User, if the files name none"
          placeholder="me"
          value={user}
          take={(text) => adjust({ user: text })}
        />
        <NativeSelect
          size="xs"
          label="01/02/2011 is in"
          value={dateOrder ?? ''}
          data={[
            { value: '', label: 'As other dates show' },
            { value: 'dmy', label: 'February' },
            { value: 'mdy', label: 'January' },
          ]}
          onChange={(event) =>
            adjust({ dateOrder: (event.currentTarget.value || undefined) as ImportRequest['dateOrder'] })
          }
        />
        <Field
          label="Encoding"
          placeholder="Automatic"
          width={110}
          value={encoding}
          take={(text) => adjust({ encoding: text })}
        />
        <Field
          label="Only near these cities"
          placeholder="London; Paris"
          width={200}
          value={near?.join('; ')}
          take={(text) =>
            adjust({
              near: text
                ?.split(';')
                .map((name) => name.trim())
                .filter(Boolean),
            })
          }
        />
        <Field
          label="Only in this area"
          placeholder="south, west, north, east"
          width={200}
          value={area?.join(', ')}
          take={(text) => adjust({ area: text ? parseArea(text) : undefined })}
        />
      </Group>
      <Group mt="xs" gap="lg">
        <Checkbox
          label="A file’s name is its city"
          checked={cityFromFile ?? false}
          onChange={(event) => adjust({ cityFromFile: event.currentTarget.checked })}
        />
        <Checkbox
          label="Only photos whose tags contain their city’s name, as in the paper"
          checked={namedInTags ?? false}
          onChange={(event) => adjust({ namedInTags: event.currentTarget.checked })}
        />
      </Group>
    </Panel>
  );
}
