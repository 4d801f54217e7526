import { Button, SimpleGrid } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { problemsTable } from '../../shared/figures/photos.ts';
import { NextStep } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { Result } from '../components/Result.tsx';
import { TableView } from '../components/TableView.tsx';
import { useCall } from '../engine/hooks.ts';
import type { View } from '../shell/view-definition.ts';
import { showView, useViewId } from '../state/navigation.ts';
import { AlikePanel } from './AlikePanel.tsx';
import { DayNightPanel } from './DayNightPanel.tsx';
import { FeaturesPanel } from './FeaturesPanel.tsx';
import { Gallery } from './Gallery.tsx';
import { ModelPanel } from './ModelPanel.tsx';
import { VectorsPanel } from './VectorsPanel.tsx';

function Photos(): ReactElement {
  const answer = useCall('photos.status', {});
  const [chosen, setChosen] = useState<string>();
  function choose(file?: string): void {
    setChosen(file);
    if (file) scrollTo(0, 0);
  }
  // Other views extract features too.
  const refresh = useEffectEvent(answer.retry);
  useEffect(() => useViewId.subscribe((id) => id === 'photos' && refresh()), []);
  return (
    <Page
      title="Photos"
      intro="What merging, matching and selection see in the pixels. Features are made on first need, or all at once here."
      command={chosen ? ['photos', 'alike', chosen] : ['photos', 'status']}
    >
      {chosen && <AlikePanel file={chosen} choose={choose} />}
      <Result of={answer}>
        {(status) => (
          <SimpleGrid cols={1} spacing="sm">
            <SimpleGrid type="container" cols={{ base: 1, '600px': 2 }} spacing="sm">
              <FeaturesPanel status={status} />
              <ModelPanel status={status} />
              <DayNightPanel status={status} />
              <VectorsPanel status={status} />
            </SimpleGrid>
            {status.problems.length > 0 && <TableView table={problemsTable(status)} maxHeight={200} />}
            {status.images > 0 ? (
              <Gallery status={status} choose={choose} />
            ) : (
              <NextStep message="No photo in this workspace has an image file. Import a photo folder, or a table with a file column.">
                <Button onClick={() => showView('import')}>Import photos</Button>
              </NextStep>
            )}
          </SimpleGrid>
        )}
      </Result>
    </Page>
  );
}

export const view: View = {
  id: 'photos',
  title: 'Photos',
  icon: IconPhoto,
  section: 'Your data',
  order: 2,
  keywords: 'image model features vectors similar',
  parameters: ['descriptor', 'words'],
  movedBy: ['stopTags', 'keepTags', 'miningSeed', 'seed'],
  keepAlive: true,
  Component: Photos,
};
