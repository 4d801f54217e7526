import { Group, SimpleGrid, Stack } from '@mantine/core';
import { IconChartDots3 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { wordsFor } from '../../shared/experiments.ts';
import { sparsityFigures } from '../../shared/figures/sparsity.ts';
import { MOVED_BY, PROTOCOL_CONTROLS } from '../../shared/parameters/moving.ts';
import { BoundedNumber } from '../components/BoundedNumber.tsx';
import { FigureView } from '../components/FigureView.tsx';
import { MethodPicker } from '../components/MethodPicker.tsx';
import { NeedsPhotos } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { Result } from '../components/Result.tsx';
import {
  MeasureSelect,
  PairSelect,
  useMeasure,
  usePair,
  AgainstSelect,
  useAgainst,
} from '../components/TrialControls.tsx';
import { useCall, useWorkspace } from '../engine/hooks.ts';
import { SaveRun } from '../runs/SaveRun.tsx';
import type { View } from '../shell/view-definition.ts';
import { useMethods } from '../state/methods.ts';
import { useChoice } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';

function Sparsity(): ReactElement {
  const params = useParams();
  const [pair] = usePair();
  const [methods] = useMethods();
  const [measure] = useMeasure();
  const [against] = useAgainst();
  const [repeats, setRepeats] = useChoice('repeats', 3, { keep: true });
  const input =
    useWorkspace().cities.length > 0 ? { params, pair, methods, measure, repeats, against } : null;
  const answer = useCall('experiments.sparsity', input);
  return (
    <Page
      title="Sparsity"
      intro="How each method holds up when less is known of a traveller."
      command={wordsFor('experiments.sparsity', input)}
      actions={<SaveRun of={answer} />}
    >
      <NeedsPhotos>
        <Group gap="sm">
          <MethodPicker />
          <PairSelect />
          <MeasureSelect />
          <AgainstSelect />
          <BoundedNumber label="Repeats" min={1} max={100} value={repeats} onChange={setRepeats} />
        </Group>
        <Result of={answer}>
          {(sparsity) => {
            const figures = sparsityFigures(sparsity).map((figure) => (
              <FigureView key={figure.title} figure={figure} height={240} />
            ));
            return (
              <Stack gap="sm">
                {figures.length > 1 && (
                  <SimpleGrid cols={2} spacing="sm">
                    {figures.slice(0, -1)}
                  </SimpleGrid>
                )}
                {figures.at(-1)}
              </Stack>
            );
          }}
        </Result>
      </NeedsPhotos>
    </Page>
  );
}

export const view: View = {
  id: 'sparsity',
  title: 'Sparsity',
  icon: IconChartDots3,
  section: 'Experiment',
  order: 3,
  keywords: 'thinning cold start history',
  parameters: ['ns', 'nz', 'metric', 'epsilon', ...PROTOCOL_CONTROLS, 'seen', 'keepDroppedTags'],
  movedBy: MOVED_BY.trial,
  methods: 'picked',
  assumes: { share: 0.5 },
  Component: Sparsity,
};
