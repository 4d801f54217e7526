import { Button, Group, Progress, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { availableFeatures, FEATURE_NAMES, type PhotosStatus } from '../../shared/api/photos.ts';
import { formatCell } from '../../shared/figure.ts';
import { featureTitles } from '../../shared/figures/photos.ts';
import { Panel } from '../components/Panel.tsx';
import { useAction } from '../engine/hooks.ts';
import { Task } from './Task.tsx';

export function FeaturesPanel({ status }: { status: PhotosStatus }): ReactElement {
  const extract = useAction('photos.extract');
  const { images, extracted } = status;
  return (
    <Panel title="Features">
      {FEATURE_NAMES.map((name) => (
        <Group key={name} gap="xs" wrap="nowrap">
          <Text size="sm" w={128} truncate>
            {featureTitles(status)[name]}
          </Text>
          <Progress
            flex={1}
            aria-label={featureTitles(status)[name]}
            value={(100 * extracted[name]) / (images || 1)}
          />
          <Text size="xs" c="dimmed" miw={72} ta="right">
            {formatCell(extracted[name])} of {formatCell(images)}
          </Text>
        </Group>
      ))}
      <Task of={[extract]}>
        <Button disabled={images === 0} onClick={() => extract.run({ features: availableFeatures(status) })}>
          Extract features
        </Button>
        <Text size="xs" c="dimmed">
          It resumes where it stopped.
        </Text>
      </Task>
    </Panel>
  );
}
