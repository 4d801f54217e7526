import { Badge, Text, UnstyledButton } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Thumbnail } from '../components/Thumbnail.tsx';

export const fileName = (file: string): string => file.split(/[\\/]/).at(-1)!;

interface TileProps {
  file: string;
  badge?: string;
  icon?: ReactNode;
  choose(file: string): void;
}

export function Tile({ file, badge, icon, choose }: TileProps): ReactElement {
  return (
    <UnstyledButton pos="relative" miw={0} onClick={() => choose(file)}>
      <Thumbnail file={file} alt={file} width="100%" height={84} />
      {badge && (
        <Badge pos="absolute" top={4} left={4} size="sm" tt="none" variant="default" leftSection={icon}>
          {badge}
        </Badge>
      )}
      <Text size="xs" c="dimmed" truncate>
        {fileName(file)}
      </Text>
    </UnstyledButton>
  );
}
