import { Group, Pill, SimpleGrid, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Recommendation } from '../../shared/api/traveller.ts';
import { photosTable } from '../../shared/figures/traveller.ts';
import { ExportMenu } from '../components/ExportMenu.tsx';
import { Panel } from '../components/Panel.tsx';
import { Thumbnail } from '../components/Thumbnail.tsx';
import { useWorkspace } from '../engine/hooks.ts';

/** What the methods know of a user: the paper's Figure 13. */
export function Past({ result }: { result: Recommendation }): ReactElement {
  const { photos, tags } = result.past;
  const table = photosTable(result, useWorkspace().checkIns);
  return (
    <Panel title={table.title} notes={table.notes} actions={<ExportMenu item={table} />}>
      <SimpleGrid cols={2} spacing="xs">
        {photos.map(({ title, file, tags: own }, index) => (
          <div key={index}>
            {file && <Thumbnail file={file} alt={title ?? 'Untitled'} width="100%" height={110} />}
            <Text size="xs" fw={600} truncate>
              {title ?? 'Untitled'}
            </Text>
            <Text size="xs" lineClamp={3}>
              {own.join(', ')}
            </Text>
          </div>
        ))}
      </SimpleGrid>
      <Group gap={4} mt="xs">
        {tags.length > 0 && <Text size="xs">Commonest tags:</Text>}
        {tags.map(({ tag, count }) => (
          <Pill key={tag} size="sm">
            {tag} × {count}
          </Pill>
        ))}
      </Group>
    </Panel>
  );
}
