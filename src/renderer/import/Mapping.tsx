// One group of files: their first rows under the field that each column is read as, and the result.
import { Alert, Button, Group, NativeSelect, Stack, Table, Text } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { PreviewGroup } from '../../shared/api/imports.ts';
import { layoutSentence } from '../../shared/figures/imports.ts';
import { IMPORT_FIELDS, importFields, type ImportField } from '../../shared/import-fields.ts';
import { counted } from '../../shared/wording.ts';
import { Panel } from '../components/Panel.tsx';
import { adjustTables } from './flow.ts';

const MOST_COLUMNS = 80;
const CHOICES = [
  { value: '', label: 'Not used' },
  ...importFields.map((value) => ({ value, label: IMPORT_FIELDS[value].title })),
];

function Rows({ label, head, rows }: { label: string; head: ReactNode[]; rows: string[][] }): ReactElement {
  return (
    <div tabIndex={0} role="group" aria-label={label} style={{ overflowX: 'auto' }}>
      <Table verticalSpacing={2} fz="xs">
        <Table.Thead>
          <Table.Tr>
            {head.map((cell, column) => (
              <Table.Th key={column}>{cell}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((cells, row) => (
            <Table.Tr key={row}>
              {cells.map((cell, column) => (
                <Table.Td key={column} title={cell}>
                  <Text inherit truncate maw={260}>
                    {cell}
                  </Text>
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}

/** With `isForAll`, its choices are also for the files that the preview has not opened. */
export function Mapping({ group, isForAll }: { group: PreviewGroup; isForAll: boolean }): ReactElement {
  const { files, format, problem, header, headerLine, firstLines = [], mapping, rows, read } = group;
  const own = isForAll ? undefined : files;
  const fieldOf = (column: string): ImportField | undefined =>
    importFields.find((field) => mapping[field] === column);

  function assign(column: string, field: string): void {
    const before = fieldOf(column);
    const displaced = field && mapping[field as ImportField];
    // Giving a column the other coordinate swaps the two.
    const isSwap = [before, field].sort().join() === 'lat,lon';
    adjustTables(own, ({ map }) => ({
      map: {
        ...map,
        ...(before && { [before]: isSwap ? displaced : '' }),
        ...(field && { [field]: column }),
      },
    }));
  }

  // The columns in use when the files were chosen come first, and then stay where they are.
  const [used] = useState(() => Object.values(mapping));
  const shown = [...header.keys()]
    .filter((at) => header[at])
    .sort((a, b) => Number(used.includes(header[b])) - Number(used.includes(header[a])))
    .slice(0, MOST_COLUMNS);
  const head = shown.map((at) => (
    <NativeSelect
      size="xs"
      key={at}
      miw={118}
      label={headerLine === 0 && /^\d+$/.test(header[at]) ? `Column ${header[at]}` : header[at]}
      labelProps={{ style: { whiteSpace: 'nowrap' } }}
      variant={fieldOf(header[at]) ? 'default' : 'filled'}
      fw={400}
      mb={4}
      data={CHOICES}
      value={fieldOf(header[at]) ?? ''}
      onChange={(event) => assign(header[at], event.currentTarget.value)}
    />
  ));
  const others = files.length > 1 ? ` and ${counted(files.length - 1, 'other')}` : '';
  return (
    <Panel
      title={format}
      actions={
        <Text size="xs" c="dimmed" truncate maw={560}>
          {files[0] + others}
        </Text>
      }
    >
      <Stack gap="xs">
        {problem && (
          <Alert color="orange" py="xs">
            {problem}
          </Alert>
        )}
        {problem?.includes('swapped') && mapping.lat && (
          <Group gap="xs">
            <Button variant="default" onClick={() => assign(mapping.lat!, 'lon')}>
              Swap them
            </Button>
            <Button variant="default" onClick={() => assign(mapping.lat!, 'lat')}>
              They are right
            </Button>
          </Group>
        )}
        <Group gap="sm" align="flex-end">
          {headerLine !== undefined && (
            <NativeSelect
              size="xs"
              w={340}
              label="Header"
              value={String(headerLine)}
              data={[
                { value: '0', label: 'None: every line is data' },
                ...firstLines.map(({ line, text }) => ({
                  value: String(line),
                  label: `Line ${line}: ${text}`,
                })),
              ]}
              // The columns get other names, so the old choices would name none.
              onChange={({ currentTarget: { value } }) =>
                adjustTables(own, () => ({ headerLine: Number(value), map: {} }))
              }
            />
          )}
          <Text size="xs" c="dimmed" pb={6}>
            {layoutSentence(group)}
          </Text>
        </Group>
        {shown.length > 0 && (
          <Rows
            label={`Columns of ${files[0]}`}
            head={head}
            rows={rows.slice(0, 3).map((cells) => shown.map((at) => cells[at]))}
          />
        )}
        {read.rows.length > 0 && (
          <div>
            <Text size="xs" c="dimmed" px={10}>
              Read as
            </Text>
            <Rows label={`${files[0]} as it is read`} head={read.columns} rows={read.rows} />
          </div>
        )}
      </Stack>
    </Panel>
  );
}
