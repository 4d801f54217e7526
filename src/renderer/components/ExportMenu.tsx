import { ActionIcon, Menu } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconDownload } from '@tabler/icons-react';
import { use, type ReactElement } from 'react';
import { fileStem, formatsOf, itemFormats, type ItemFormat, type Written } from '../../shared/api/exports.ts';
import type { Figure, Table } from '../../shared/figure.ts';
import { withProvenance } from '../../shared/provenance.ts';
import { useAction } from '../engine/hooks.ts';
import { pickPaths } from './PathPicker.tsx';
import { TracesContext } from './TracedBy.tsx';

export function announceWritten(written?: Written): void {
  if (!written) return;
  const { files, skipped = [] } = written;
  notifications.show({
    message:
      files.length > 3
        ? `Wrote ${files[0]} and ${files.length - 1} more files.`
        : `Wrote ${files.join(', ')}`,
  });
  if (skipped.length > 0)
    notifications.show({ color: 'orange', autoClose: false, message: skipped.join(' ') });
}

export function ExportMenu({ item }: { item: Figure | Table }): ReactElement {
  const write = useAction('exports.item');
  const { provenance } = use(TracesContext);
  const save = async (format: ItemFormat, wide = false): Promise<void> => {
    const title = `Export as ${itemFormats[format].title}`;
    const [file] = await pickPaths({
      title,
      kind: 'save',
      extensions: [format],
      name: `${fileStem(item.title)}.${format}`,
    });
    if (!file) return;
    announceWritten(await write.run({ item: withProvenance(item, provenance), file, wide }));
  };
  const entries = (drawn: boolean, wide = false): ReactElement[] =>
    formatsOf(item)
      .filter((format) => itemFormats[format].drawn === drawn)
      .map((format) => (
        <Menu.Item key={format} onClick={() => save(format, wide)}>
          {itemFormats[format].title}
          {wide && ', wide'}
        </Menu.Item>
      ));
  return (
    <Menu position="bottom-end" width={190} withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <ActionIcon
          variant="subtle"
          color="gray"
          loading={write.running}
          title="Export"
          aria-label={`Export ${item.title}`}
        >
          <IconDownload size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {'kind' in item && (
          <>
            <Menu.Label>One column, 3.5 in</Menu.Label>
            {entries(true)}
            <Menu.Label>Two columns, 7.16 in</Menu.Label>
            {entries(true, true)}
            <Menu.Label>Its numbers</Menu.Label>
          </>
        )}
        {entries(false)}
      </Menu.Dropdown>
    </Menu>
  );
}
