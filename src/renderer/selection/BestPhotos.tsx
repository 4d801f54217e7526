import { Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { ContextRequest } from '../../shared/travel-context.ts';
import { Thumbnail } from '../components/Thumbnail.tsx';
import { useCall } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';

interface BestPhotosProps {
  spot: string;
  attraction: string;
  context: ContextRequest;
  count: number;
}

/** An attraction's best photos for a context, by the `selector` parameter's method. Nothing if it has no pictures. */
export function BestPhotos({ count, ...request }: BestPhotosProps): ReactElement {
  const { data, stale, running, error } = useCall('selection.best', {
    ...request,
    params: { ...useParams(), r: count },
  });
  return (
    <Group gap={4} aria-busy={running} data-stale={stale} title={data?.notes.join(' ') || undefined}>
      {data?.photos.map(
        ({ file }, at) =>
          file && <Thumbnail key={file} file={file} alt={`${request.attraction}, photo ${at + 1}`} />,
      )}
      {(error || (running && !data)) && (
        <Text size="xs" c="dimmed">
          {error?.message ?? 'Choosing photos…'}
        </Text>
      )}
    </Group>
  );
}
