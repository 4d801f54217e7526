import { Box, Modal, Text, UnstyledButton } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { Gallery } from '../../shared/api/selection.ts';
import { Thumbnail } from '../components/Thumbnail.tsx';

const HEIGHT = 84;

/** A photo that opens large, or its words where the corpus has no pixels. Under it, its ground truth. */
export function PhotoTile({ photo, alt }: { photo: Gallery['photos'][number]; alt: string }): ReactElement {
  const { file, caption, sourceId, relevant, cluster } = photo;
  const [opened, setOpened] = useState(false);
  return (
    <Box miw={0}>
      {file ? (
        <UnstyledButton
          w="100%"
          display="block"
          aria-label={`Enlarge ${alt}`}
          onClick={() => setOpened(true)}
        >
          <Thumbnail file={file} alt={alt} width="100%" height={HEIGHT} />
        </UnstyledButton>
      ) : (
        <Box
          h={HEIGHT}
          p={6}
          bdrs="sm"
          bg="var(--mantine-color-default-hover)"
          title={`${sourceId}: ${caption}`}
        >
          <Text size="xs" lineClamp={4} style={{ overflowWrap: 'anywhere' }}>
            {caption || sourceId}
          </Text>
        </Box>
      )}
      {relevant !== undefined && (
        <Text size="xs" ta="center" c={relevant ? 'dimmed' : 'var(--mantine-color-error)'}>
          {relevant ? `view ${cluster ?? '?'}` : 'not relevant'}
        </Text>
      )}
      {opened && (
        <Modal opened size="xl" title={alt} onClose={() => setOpened(false)}>
          <Thumbnail file={file} alt={alt} width="100%" height={480} fit="contain" />
        </Modal>
      )}
    </Box>
  );
}

export function PhotoGrid({
  photos,
  alt,
}: {
  photos: Gallery['photos'];
  alt(at: number): string;
}): ReactElement {
  return (
    <Box display="grid" style={{ gridTemplateColumns: 'repeat(auto-fill, minmax(104px, 1fr))', gap: 6 }}>
      {photos.map((photo, at) => (
        <PhotoTile key={photo.file ?? photo.sourceId} photo={photo} alt={alt(at)} />
      ))}
    </Box>
  );
}
