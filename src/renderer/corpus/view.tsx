import { Stack, Text } from '@mantine/core';
import { IconDatabase } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { CorpusSummary } from '../../shared/api/corpus.ts';
import { citiesTable, droppedTable, pairsTable, totalOf, yearsFigure } from '../../shared/figures/corpus.ts';
import { MOVED_BY } from '../../shared/parameters/moving.ts';
import { counted, formatCount } from '../../shared/wording.ts';
import { FigureView } from '../components/FigureView.tsx';
import { NeedsPhotos } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { Result } from '../components/Result.tsx';
import { TableView } from '../components/TableView.tsx';
import { useCall } from '../engine/hooks.ts';
import type { View } from '../shell/view-definition.ts';
import { useParams } from '../state/params.ts';
import { DemoPanel } from './DemoPanel.tsx';

function summaryOf(corpus: CorpusSummary): string {
  const [kept, stored] = [totalOf(corpus, (city) => city.photos), totalOf(corpus, (city) => city.stored)].map(
    formatCount,
  );
  return `Experiments use ${kept} of ${stored} ${corpus.checkIns ? 'visits' : 'photos'}, by ${counted(corpus.users, 'user')}.`;
}

function Corpus(): ReactElement {
  const answer = useCall('corpus.summary', { params: useParams() });
  const recipe = useCall('demo.recipe', {}).data;
  return (
    <Page
      title="Corpus"
      intro="What the workspace holds, and what the filters leave to every other view."
      command={['corpus']}
    >
      <NeedsPhotos>
        {recipe && <DemoPanel recipe={recipe} />}
        <Result of={answer} height={440}>
          {(corpus) => (
            <Stack gap="sm">
              <Text size="sm" role="status">
                {summaryOf(corpus)}
              </Text>
              <TableView table={citiesTable(corpus)} maxHeight={320} />
              {corpus.cities.some(({ photos, stored }) => photos < stored) && (
                <TableView table={droppedTable(corpus)} maxHeight={320} />
              )}
              {corpus.cities.some(({ years }) => years.length > 0) && (
                <FigureView figure={yearsFigure(corpus)} height={200} />
              )}
              <TableView table={pairsTable(corpus)} maxHeight={320} />
            </Stack>
          )}
        </Result>
      </NeedsPhotos>
    </Page>
  );
}

export const view: View = {
  id: 'corpus',
  title: 'Corpus',
  icon: IconDatabase,
  section: 'Your data',
  order: 1,
  keywords: 'cities filters demo taste',
  parameters: ['since', 'until', 'minAccuracy', 'userCap', 'pairUsers', 'userPhotos'],
  movedBy: MOVED_BY.corpus,
  assumes: { task: 'pairs' },
  Component: Corpus,
};
