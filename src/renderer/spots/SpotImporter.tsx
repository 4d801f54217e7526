import { Alert, Autocomplete, Button, Group, List, Select, Stack, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { SPOT_FILE_KINDS, type SpotFileKind } from '../../shared/api/travelogues.ts';
import { describeImport, importTables } from '../../shared/figures/spots.ts';
import { NextStep } from '../components/NextStep.tsx';
import { Panel } from '../components/Panel.tsx';
import { pickPaths } from '../components/PathPicker.tsx';
import { Result } from '../components/Result.tsx';
import { Shown } from '../components/Shown.tsx';
import { useAction, useWorkspace } from '../engine/hooks.ts';
import { useFileCommands } from '../shell/file-commands.ts';
import { useChoice } from '../state/navigation.ts';
import { useSpot, useSpots } from './SpotSelect.tsx';

const FORMATS = {
  Travelogues: 'Markdown, saved web pages, JSON Lines, or a table with a text column.',
  Routes: 'a table with a route column, such as “Gate > Tower > Bridge”.',
  Albums: 'one folder of photos an attraction, or a table with file and label columns.',
  Attractions: 'a table of names, with aliases, lat and lon if you have them.',
  'Feature vectors': 'a table of photo ids and numbers, which stand in for pixels.',
};
const DATE_ORDERS = { dmy: 'Day first', mdy: 'Month first' };
const optionsOf = (labels: object): { value: string; label: string }[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export function SpotImporter(): ReactElement {
  const [spot, chooseSpot] = useSpot();
  const names = useSpots().map(({ name }) => name);
  const [, setTab] = useChoice('spots.tab', '');
  const [typed, setTyped] = useState<string>();
  const [as, setAs] = useState<SpotFileKind | null>(null);
  const [dateOrder, setDateOrder] = useState<'dmy' | 'mdy' | null>(null);
  const [encoding, setEncoding] = useState('');
  const importing = useAction('travelogues.import', { quiet: true });
  const commands = useFileCommands();
  const name = typed ?? spot?.name ?? '';

  async function choose(kind: 'files' | 'folder'): Promise<void> {
    const paths = await pickPaths({ title: `Import into ${name || 'a new spot'}`, kind });
    if (paths.length === 0) return;
    setTab('import');
    const spot = name.trim() || paths[0].match(/([^/\\.]+)[^/\\]*[/\\]?$/)?.[1] || 'Spot';
    const report = await importing.run({
      paths,
      spot,
      as: as ?? undefined,
      dateOrder: dateOrder ?? undefined,
      encoding: encoding.trim() || undefined,
    });
    if (report) chooseSpot(report.spotKey);
    if (report) setTyped(undefined);
  }

  if (useWorkspace().synthetic) {
    return (
      <NextStep message="The demo is synthetic, and real data is never mixed into it. Import into a workspace of your own.">
        <Button onClick={commands.new}>New workspace…</Button>
      </NextStep>
    );
  }
  return (
    <>
      <Panel title="Add to a spot">
        <Group align="flex-end" gap="xs">
          <Autocomplete
            size="xs"
            w={190}
            label="Spot, new or existing"
            placeholder="Named after the file"
            data={names}
            value={name}
            onChange={setTyped}
          />
          <Select
            w={150}
            label="Read tables as"
            placeholder="By their columns"
            data={optionsOf(SPOT_FILE_KINDS)}
            value={as}
            onChange={(value) => setAs(value as SpotFileKind)}
          />
          <Select
            w={150}
            label="Dates like 01/02/2018"
            placeholder="As the file shows"
            data={optionsOf(DATE_ORDERS)}
            value={dateOrder}
            onChange={(value) => setDateOrder(value as 'dmy')}
          />
          <TextInput
            w={90}
            label="Encoding"
            placeholder="Automatic"
            value={encoding}
            onChange={(event) => setEncoding(event.currentTarget.value)}
          />
          <Button disabled={importing.running} onClick={() => choose('folder')}>
            Import a folder…
          </Button>
          <Button disabled={importing.running} variant="default" onClick={() => choose('files')}>
            Import files…
          </Button>
        </Group>
        <List size="xs" mt="sm">
          {Object.entries(FORMATS).map(([kind, formats]) => (
            <List.Item key={kind}>
              <b>{kind}:</b> {formats}
            </List.Item>
          ))}
        </List>
      </Panel>
      <Result of={importing} height={80}>
        {(report) => (
          <Stack gap="sm">
            <Alert role="status" py="xs" color={report.rejected > 0 ? 'yellow' : 'green'}>
              {describeImport(report)}
            </Alert>
            <Shown items={importTables(report)} />
          </Stack>
        )}
      </Result>
    </>
  );
}
