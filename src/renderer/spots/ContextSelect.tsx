import { Group, Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { COMPANIONS, DAYTIMES, MONTHS, type ContextRequest } from '../../shared/travel-context.ts';

const ANY = 'any';
const FIELDS = [
  { name: 'companions', label: 'Companions', options: Object.entries(COMPANIONS), width: 1.35 },
  { name: 'month', label: 'Month', options: MONTHS.map((month, at) => [`${at + 1}`, month]), width: 1.1 },
  { name: 'daytime', label: 'Time of day', options: Object.entries(DAYTIMES), width: 1 },
] as const;

interface ContextSelectProps {
  value: ContextRequest;
  onChange(context: ContextRequest): void;
  /** Tells it from another on the same screen, for screen readers. */
  label?: string;
}

/** With whom, in which month, by day or in the evening. Each may be left open. */
export function ContextSelect({ value, onChange, label = 'Context' }: ContextSelectProps): ReactElement {
  return (
    <Group role="group" aria-label={label} gap={6} wrap="nowrap" maw={440}>
      {FIELDS.map(({ name, label, options, width }) => (
        <Select
          key={name}
          label={label}
          flex={width}
          allowDeselect={false}
          comboboxProps={{ width: 160, position: 'bottom-start', keepMounted: false }}
          data={[{ value: ANY, label: 'Any' }, ...options.map(([value, label]) => ({ value, label }))]}
          value={String(value[name] ?? ANY)}
          onChange={(chosen) =>
            onChange({
              ...value,
              [name]: chosen === ANY ? undefined : name === 'month' ? Number(chosen) : chosen,
            })
          }
        />
      ))}
    </Group>
  );
}
