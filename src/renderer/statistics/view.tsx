import { Alert, Group, Select, Stack, Text } from '@mantine/core';
import { IconChartCandle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { wordsFor } from '../../shared/experiments.ts';
import { noveltyFigures } from '../../shared/figures/novelty.ts';
import { intervalsFigure, intervalsTable, measuresTable } from '../../shared/figures/statistics.ts';
import { accuracyAmong } from '../../shared/measures.ts';
import { describeLeader } from '../../shared/significance.ts';
import { LEAK_NOTE } from '../../shared/leak-note.ts';
import { MOVED_BY, PROTOCOL_CONTROLS } from '../../shared/parameters/moving.ts';
import { IMPORTED } from '../../shared/recommending.ts';
import { FigureView } from '../components/FigureView.tsx';
import { MethodPicker } from '../components/MethodPicker.tsx';
import { NeedsPhotos } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { Result } from '../components/Result.tsx';
import { MeasureSelect, PairSelect, useMeasure, usePair } from '../components/TrialControls.tsx';
import { TableView } from '../components/TableView.tsx';
import { useCall, useWorkspace } from '../engine/hooks.ts';
import { SaveRun } from '../runs/SaveRun.tsx';
import type { View } from '../shell/view-definition.ts';
import { useMethods } from '../state/methods.ts';
import { useChoice } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { ExportData, ImportedRuns, ImportRun } from './Exchange.tsx';
import { ExplainButton } from './ExplainButton.tsx';
import { Findings } from './Findings.tsx';

const ALL_PAIRS = '*';

function Statistics(): ReactElement {
  const [[pair], [measure]] = [usePair(), useMeasure()];
  const [methods] = useMethods();
  const [reference, setReference] = useChoice('statistics.against', ALL_PAIRS);
  const isCompared = methods.includes(reference) || reference.startsWith(IMPORTED);
  const against = isCompared ? reference : undefined;
  const input = { params: useParams(), pair, methods, measure, against };
  const answer = useCall('statistics.compare', useWorkspace().cities.length > 0 ? input : null);
  const references = Object.entries(answer.data?.styles ?? {}).map(([value, { label }]) => ({
    value,
    label: `${label} against the rest`,
  }));
  return (
    <Page
      title="Statistics"
      intro="Which differences are real? Users are resampled, since one user makes many queries."
      command={wordsFor('statistics.compare', input)}
      actions={<SaveRun of={answer} />}
    >
      <NeedsPhotos>
        <Group gap="xs" align="flex-end">
          <MethodPicker />
          <PairSelect />
          <MeasureSelect />
          <Select
            label="Tests"
            w={200}
            allowDeselect={false}
            data={[{ value: ALL_PAIRS, label: 'Every two methods' }, ...references]}
            value={against ?? ALL_PAIRS}
            onChange={(value) => setReference(value!)}
          />
        </Group>
        <Group gap="xs">
          <Text size="sm" c="dimmed">
            To test your own method here, export the data, rank it, and import the lists.
          </Text>
          <ExportData />
          <ImportRun />
        </Group>
        <ImportedRuns onRemove={() => setReference(ALL_PAIRS)} />
        <Result of={answer}>
          {(statistics) => (
            <Stack gap="sm">
              <Alert py="xs">
                {describeLeader(statistics)} {statistics.notes.includes(LEAK_NOTE) && <b>{LEAK_NOTE}</b>}
              </Alert>
              <FigureView figure={intervalsFigure(statistics)} height={220} actions={<ExplainButton />} />
              <TableView table={intervalsTable(statistics)} />
              <Findings statistics={statistics} />
              <TableView table={measuresTable(statistics)} maxHeight={640} />
              {noveltyFigures(statistics, accuracyAmong([statistics.measure])).map((figure) => (
                <FigureView key={figure.title} figure={figure} />
              ))}
            </Stack>
          )}
        </Result>
      </NeedsPhotos>
    </Page>
  );
}

export const view: View = {
  id: 'statistics',
  title: 'Statistics',
  icon: IconChartCandle,
  section: 'Compare',
  order: 2,
  keywords: 'significance intervals export data trec recbole import rankings',
  parameters: [...PROTOCOL_CONTROLS, 'ns', 'metric', 'nz', 'seen', 'average', 'seed'],
  movedBy: MOVED_BY.trial,
  methods: 'picked',
  Component: Statistics,
};
