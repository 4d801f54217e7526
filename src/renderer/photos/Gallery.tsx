import { Group, Pagination, SimpleGrid, Switch } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconMoon, IconSun } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import type { Daytimes, PhotosStatus } from '../../shared/api/photos.ts';
import { relinkedText } from '../../shared/figures/photos.ts';
import { Panel } from '../components/Panel.tsx';
import { Problem } from '../components/Result.tsx';
import { useAction, useCall } from '../engine/hooks.ts';
import { PickButton } from './Task.tsx';
import { Tile } from './Tile.tsx';

const PAGE = 24;

function daytimeBadge({ daytime, night }: Partial<Daytimes['photos'][number]> = {}): {
  badge?: string;
  icon?: ReactElement;
} {
  if (!daytime) return {};
  return {
    badge: `${daytime} ${Math.round(100 * Math.max(night!, 1 - night!))}%`,
    icon: daytime === 'night' ? <IconMoon size={12} /> : <IconSun size={12} />,
  };
}

export function Gallery({
  status,
  choose,
}: {
  status: PhotosStatus;
  choose(file: string): void;
}): ReactElement {
  const pages = Math.ceil(status.images / PAGE);
  const [chosen, setPage] = useState(1);
  const page = Math.min(chosen, pages);
  const [showsDaytime, setShowsDaytime] = useState(false);
  const { data: files = [] } = useCall('photos.files', { first: (page - 1) * PAGE, count: PAGE });
  const daytimes = useCall('photos.dayNight', showsDaytime ? { files } : null);
  const relink = useAction('photos.relink');
  async function relinkTo([to]: string[]): Promise<void> {
    const relinked = await relink.run({ to });
    if (relinked) notifications.show({ message: relinkedText(relinked) });
  }
  return (
    <Panel
      title="Images"
      notes={['Click a photo to see those most like it.']}
      actions={
        <>
          <Switch
            label="Mark day or night"
            checked={showsDaytime}
            onChange={(event) => setShowsDaytime(event.currentTarget.checked)}
          />
          <PickButton pick={{ title: 'The folder that holds the photos', kind: 'folder' }} onPick={relinkTo}>
            Relink a folder…
          </PickButton>
        </>
      }
    >
      {showsDaytime && daytimes.error && <Problem error={daytimes.error} retry={daytimes.retry} />}
      <SimpleGrid cols={6} spacing="xs" verticalSpacing={6} aria-busy={daytimes.running}>
        {files.map((file) => (
          <Tile
            key={file}
            file={file}
            choose={choose}
            {...daytimeBadge(daytimes.data?.photos.find((photo) => photo.file === file))}
          />
        ))}
      </SimpleGrid>
      <Group justify="center" mt="xs">
        <Pagination
          size="sm"
          hideWithOnePage
          withControls={false}
          total={pages}
          value={page}
          onChange={setPage}
        />
      </Group>
    </Panel>
  );
}
