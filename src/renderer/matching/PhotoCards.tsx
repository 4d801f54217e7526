import { Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { MatchedPhoto } from '../../shared/api/matching.ts';
import { Thumbnail } from '../components/Thumbnail.tsx';

interface PhotoCardsProps {
  photos: MatchedPhoto[];
  /** What stands under each photo's text. */
  children(photo: MatchedPhoto): ReactNode;
}

export const sureness = ({ confidence }: MatchedPhoto): string =>
  confidence === null ? 'Not seen by a model' : `${Math.floor(100 * confidence)}% sure`;

export function PhotoCards({ photos, children }: PhotoCardsProps): ReactElement {
  return (
    <SimpleGrid minColWidth={170} autoFlow="auto-fill" spacing="xs">
      {photos.map((photo) => (
        <Paper key={photo.id} component="article" aria-label={`Photo ${photo.id}`} withBorder p={6}>
          <Stack gap={4} h="100%">
            {photo.file && <Thumbnail file={photo.file} alt={photo.sourceId} width="100%" height={116} />}
            <Text
              size="xs"
              lineClamp={photo.file ? 2 : 6}
              title={photo.text}
              mb="auto"
              style={{ overflowWrap: 'anywhere' }}
            >
              {photo.text || photo.sourceId}
            </Text>
            {children(photo)}
          </Stack>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
