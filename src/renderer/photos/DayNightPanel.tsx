import { Button, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { PhotosStatus } from '../../shared/api/photos.ts';
import { DAY_NIGHT_TEXT, trainedText } from '../../shared/figures/photos.ts';
import { Panel } from '../components/Panel.tsx';
import { useAction } from '../engine/hooks.ts';
import { PickButton, Task } from './Task.tsx';

export function DayNightPanel({ status }: { status: PhotosStatus }): ReactElement {
  const train = useAction('photos.trainDayNight');
  const reset = useAction('photos.resetDayNight');
  const isTrained = status.dayNight === 'trained';
  return (
    <Panel title="Day or night">
      <Text size="sm">
        {DAY_NIGHT_TEXT[status.dayNight]}{' '}
        {isTrained && train.data
          ? trainedText(train.data)
          : 'To train your own, sort photos into folders named day and night.'}
      </Text>
      <Task of={[train]}>
        <PickButton
          pick={{ title: 'The folder that holds day and night', kind: 'folder' }}
          onPick={(paths) => train.run({ paths })}
        >
          Train on a folder…
        </PickButton>
        {isTrained && (
          <Button variant="default" onClick={() => reset.run({})}>
            Forget the training
          </Button>
        )}
      </Task>
    </Panel>
  );
}
