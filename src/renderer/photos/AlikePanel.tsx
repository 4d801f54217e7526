import { CloseButton, Group, SimpleGrid, Text } from '@mantine/core';
import { useEffect, type ReactElement } from 'react';
import { alikeTable } from '../../shared/figures/photos.ts';
import { Panel } from '../components/Panel.tsx';
import { Result } from '../components/Result.tsx';
import { Thumbnail } from '../components/Thumbnail.tsx';
import { useCall } from '../engine/hooks.ts';
import { queryClient } from '../engine/queries.ts';
import { useParams } from '../state/params.ts';
import { fileName, Tile } from './Tile.tsx';

export function AlikePanel({ file, choose }: { file: string; choose(file?: string): void }): ReactElement {
  const answer = useCall('photos.alike', { file, params: useParams() });
  // The search may have extracted features.
  useEffect(() => void queryClient.invalidateQueries({ queryKey: ['photos.status'] }), [answer.data]);
  return (
    <Panel
      title={`Most like ${fileName(file)}`}
      notes={answer.data && !answer.stale ? alikeTable(answer.data).notes : []}
      actions={<CloseButton aria-label="Close the similar photos" onClick={() => choose(undefined)} />}
    >
      <Group align="flex-start" wrap="nowrap">
        <Thumbnail file={file} alt={file} width={220} height={200} fit="contain" />
        <div style={{ flex: 1, minWidth: 0 }}>
          <Result of={answer} height={200}>
            {({ photos }) =>
              photos.length === 0 ? (
                <Text size="sm">No other photo has anything in common with it.</Text>
              ) : (
                <SimpleGrid cols={5} spacing="xs" verticalSpacing={6}>
                  {photos.map((photo) => (
                    <Tile
                      key={photo.file}
                      file={photo.file}
                      badge={photo.cosine.toFixed(2)}
                      choose={choose}
                    />
                  ))}
                </SimpleGrid>
              )
            }
          </Result>
        </div>
      </Group>
    </Panel>
  );
}
