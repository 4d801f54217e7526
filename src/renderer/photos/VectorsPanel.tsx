import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { PhotosStatus } from '../../shared/api/photos.ts';
import { vectorsText } from '../../shared/figures/photos.ts';
import { Panel } from '../components/Panel.tsx';
import { useAction } from '../engine/hooks.ts';
import { PickButton, Task } from './Task.tsx';

const PICK = { title: 'Tables of feature vectors', kind: 'files' } as const;

export function VectorsPanel({ status: { vectors } }: { status: PhotosStatus }): ReactElement {
  const add = useAction('photos.importVectors');
  const hasAny = vectors.files.length > 0;
  return (
    <Panel title="Imported vectors">
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {vectorsText(vectors)} {!hasAny && 'A table of photo ids and numbers can stand in for pixels.'}
      </Text>
      <Task of={[add]}>
        <PickButton pick={PICK} onPick={(files) => add.run({ files })}>
          Add vectors…
        </PickButton>
        {hasAny && (
          <PickButton pick={PICK} onPick={(files) => add.run({ files, replace: true })}>
            Replace them…
          </PickButton>
        )}
      </Task>
    </Panel>
  );
}
