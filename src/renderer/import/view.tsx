import { Anchor, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import { useEffect, type ReactElement } from 'react';
import { importWords } from '../../shared/import-options.ts';
import { Page } from '../components/Page.tsx';
import { pickPaths } from '../components/PathPicker.tsx';
import { Result } from '../components/Result.tsx';
import { useCall, useWorkspace } from '../engine/hooks.ts';
import type { View } from '../shell/view-definition.ts';
import { showView, useDroppedFiles } from '../state/navigation.ts';
import { takeDropped } from './dropped.ts';
import { choosePaths, useFlow } from './flow.ts';
import { FlowStatus } from './FlowStatus.tsx';
import { Cities, Imports } from './History.tsx';
import { Preview } from './Preview.tsx';
import { Report } from './Report.tsx';

function Choose({ isCompact }: { isCompact: boolean }): ReactElement {
  const choose = async (kind: 'files' | 'folder'): Promise<void> =>
    choosePaths(await pickPaths({ title: `Import ${kind === 'files' ? 'files' : 'a folder'}`, kind }));
  const buttons = (
    <Group gap="xs">
      <Button variant={isCompact ? 'default' : undefined} onClick={() => choose('files')}>
        Choose files…
      </Button>
      <Button variant="default" onClick={() => choose('folder')}>
        Choose a folder…
      </Button>
      <Button variant="default" onClick={() => showView('datasets')}>
        Get a public dataset
      </Button>
    </Group>
  );
  return (
    <Paper withBorder p={isCompact ? 'sm' : 'xl'} style={{ borderStyle: 'dashed' }}>
      {isCompact ? (
        <Group justify="space-between">
          <Text size="sm">Drop more files or folders anywhere in this window.</Text>
          {buttons}
        </Group>
      ) : (
        <Stack align="center" gap="sm" py="lg">
          <IconFileImport size={36} stroke={1.2} />
          <Text fw={600}>Drop files or folders anywhere in this window</Text>
          {buttons}
          <Text size="sm" c="dimmed" ta="center" maw={620}>
            Tables of photos (CSV, Excel, Parquet, JSON, GeoJSON, also packed), YFCC100M, Flickr API pages and
            account exports, Google Takeout, folders of photos, check-in logs, and POI lists (also GPX, KML
            and OpenStreetMap). Travelogues and albums go in under{' '}
            <Anchor component="button" inherit underline="always" onClick={() => showView('spots')}>
              Spots
            </Anchor>
            .
          </Text>
        </Stack>
      )}
    </Paper>
  );
}

function Holdings(): ReactElement {
  const workspace = useWorkspace();
  const shown = useFlow((flow) => flow.shown);
  const imports = useCall('imports.list', {});
  const cities = useCall('imports.cities', {}).data ?? [];
  return (
    <Result of={imports}>
      {(all) => (
        <Stack gap="sm">
          <Choose isCompact={all.length > 0} />
          {shown?.workspace === workspace.file && all.some(({ id }) => id === shown.id) && (
            <Report id={shown.id} />
          )}
          {all.length > 0 && <Imports imports={all} />}
          {cities.length > 0 && !workspace.synthetic && <Cities cities={cities} />}
        </Stack>
      )}
    </Result>
  );
}

function Import(): ReactElement {
  const request = useFlow((flow) => flow.request);
  const isRunning = useFlow((flow) => flow.running !== undefined);
  const dropped = useDroppedFiles();
  useEffect(() => {
    if (dropped.length === 0 || isRunning) return;
    useDroppedFiles.setState([], true);
    void takeDropped(dropped);
  }, [dropped, isRunning]);
  return (
    <Page
      title="Import"
      intro="Bring your own photos. Every row is accounted for, and any import can be undone."
      command={request && importWords(request)}
    >
      <FlowStatus />
      {request ? <Preview key={request.paths.join()} request={request} /> : !isRunning && <Holdings />}
    </Page>
  );
}

export const view: View = {
  id: 'import',
  title: 'Import',
  icon: IconFileImport,
  section: 'Add data',
  order: 1,
  keywords: 'csv check-ins undo history remove city',
  parameters: [],
  Component: Import,
};
