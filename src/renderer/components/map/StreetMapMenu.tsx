import { ActionIcon, Menu } from '@mantine/core';
import { IconMap2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useAction } from '../../engine/hooks.ts';
import { pickPaths } from '../PathPicker.tsx';

export function StreetMapMenu({ chosen }: { chosen: boolean }): ReactElement {
  const { run } = useAction('places.chooseStreetMap');
  async function choose(): Promise<void> {
    const [file] = await pickPaths({ title: 'Choose a street map', kind: 'file', extensions: ['pmtiles'] });
    if (file) await run({ file });
  }
  return (
    <Menu position="left-start">
      <Menu.Target>
        <ActionIcon variant="default" aria-label="Street map" title="Street map">
          <IconMap2 size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={choose}>Choose a PMTiles file…</Menu.Item>
        <Menu.Item disabled={!chosen} onClick={() => run({ file: null })}>
          Show no street map
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
