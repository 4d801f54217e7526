import { Center, Image } from '@mantine/core';
import { useInViewport } from '@mantine/hooks';
import { IconPhotoOff } from '@tabler/icons-react';
import { useEffect, useState, type ReactElement } from 'react';
import { THUMBNAIL_SIDES } from '../../shared/api/photos.ts';
import { useCall } from '../engine/hooks.ts';
import { queryClient } from '../engine/queries.ts';

interface ThumbnailProps {
  /** A photo's `file`. With none, or one that cannot be read, a crossed-out picture stands in. */
  file?: string | null;
  alt: string;
  /** In pixels, or any CSS length, such as '100%'. */
  width?: number | string;
  height?: number;
  fit?: 'cover' | 'contain';
}

/** A photo, fetched when it first scrolls into view. */
export function Thumbnail({
  file,
  alt,
  width = 96,
  height = 72,
  fit = 'cover',
}: ThumbnailProps): ReactElement {
  const { ref, inViewport } = useInViewport();
  const [seen, setSeen] = useState(false);
  if (inViewport && !seen) setSeen(true);
  const size = height > THUMBNAIL_SIDES.small / 2 ? 'large' : 'small';
  const { data, borrowed, error } = useCall(
    'photos.thumbnails',
    file && seen ? { files: [file], size } : null,
  );
  const source = borrowed ? undefined : data?.[0];
  // The workspace says why, if the image's folder has not been chosen.
  useEffect(() => {
    if (source === null)
      void queryClient.invalidateQueries({ queryKey: ['workspace.info'] }, { cancelRefetch: false });
  }, [source]);
  return (
    <Center ref={ref} w={width} h={height} flex="none" bdrs="sm" bg="var(--mantine-color-default-hover)">
      {source && <Image src={source} alt={alt} title={alt} w="100%" h="100%" fit={fit} radius="sm" />}
      {(!file || error || source === null) && (
        <IconPhotoOff
          size={20}
          color="var(--mantine-color-dimmed)"
          role="img"
          aria-label={`${alt} (no picture)`}
        />
      )}
    </Center>
  );
}
