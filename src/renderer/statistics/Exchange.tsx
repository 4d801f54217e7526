// Data out to other programs, and their rankings back in.
import { Button, Group, Menu, Pill, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconChevronDown, IconFileImport } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { dataExports, type DataExport } from '../../shared/api/exports.ts';
import { describeImport } from '../../shared/figures/statistics.ts';
import { announceWritten } from '../components/ExportMenu.tsx';
import { pickPaths } from '../components/PathPicker.tsx';
import { usePair } from '../components/TrialControls.tsx';
import { useAction, useCall } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';

export function ExportData(): ReactElement {
  const params = useParams();
  const [pair] = usePair();
  const write = useAction('exports.data');
  const save = async (what: DataExport): Promise<void> => {
    const { title, extension } = dataExports[what];
    const [out] = await pickPaths(
      extension
        ? { title, kind: 'save', extensions: [extension], name: `${what}.${extension}` }
        : { title: `A folder for the ${title}`, kind: 'folder' },
    );
    if (out) announceWritten(await write.run({ what, out, params, pair }));
  };
  return (
    <Menu position="bottom-end" width={300} withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" loading={write.running} rightSection={<IconChevronDown size={14} />}>
          Export data
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(dataExports).map(([what, { title, help }]) => (
          <Menu.Item key={what} onClick={() => save(what as DataExport)}>
            {title}
            <Text size="xs" c="dimmed">
              {help}
            </Text>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export function ImportRun(): ReactElement {
  const params = useParams();
  const add = useAction('statistics.importRun');
  const choose = async (): Promise<void> => {
    const [file] = await pickPaths({ title: 'A TREC run of your own method', kind: 'file' });
    for (const run of (file && (await add.run({ file, params }))) || [])
      notifications.show({ message: describeImport(run), autoClose: 12_000 });
  };
  return (
    <Button
      variant="default"
      loading={add.running}
      leftSection={<IconFileImport size={14} />}
      onClick={choose}
    >
      Import a TREC run
    </Button>
  );
}

export function ImportedRuns({ onRemove }: { onRemove(): void }): ReactElement | false {
  const { data: names = [] } = useCall('statistics.importedRuns', {});
  const forget = useAction('statistics.forgetRun');
  return (
    names.length > 0 && (
      <Group gap="xs">
        <Text size="xs">Imported runs:</Text>
        {names.map((name) => (
          <Pill
            key={name}
            withRemoveButton
            removeButtonProps={{ 'aria-label': `Remove ${name}`, 'aria-hidden': false, tabIndex: 0 }}
            onRemove={() => {
              onRemove();
              void forget.run({ name });
            }}
          >
            {name}
          </Pill>
        ))}
      </Group>
    )
  );
}
