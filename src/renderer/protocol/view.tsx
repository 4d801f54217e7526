import { Group, Stack } from '@mantine/core';
import { IconScale } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { wordsFor } from '../../shared/experiments.ts';
import { protocolFigure, protocolTable } from '../../shared/figures/protocol.ts';
import { MOVED_BY, PROTOCOL_CONTROLS } from '../../shared/parameters/moving.ts';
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
import { useParams } from '../state/params.ts';

function Protocol(): ReactElement {
  const params = useParams();
  const [pair] = usePair();
  const [methods] = useMethods();
  const [measure] = useMeasure();
  const input = useWorkspace().cities.length > 0 ? { params, pair, methods, measure } : null;
  const answer = useCall('experiments.protocol', input);
  return (
    <Page
      title="Protocol check"
      intro="The paper leaves parts of its evaluation open. See how much each choice is worth."
      command={wordsFor('experiments.protocol', input)}
      actions={<SaveRun of={answer} />}
    >
      <NeedsPhotos>
        <Group gap="sm">
          <MethodPicker />
          <PairSelect />
          <MeasureSelect together />
        </Group>
        <Result of={answer}>
          {(check) => (
            <Stack gap="sm">
              <FigureView figure={protocolFigure(check)} height={220} />
              <TableView table={protocolTable(check)} />
            </Stack>
          )}
        </Result>
      </NeedsPhotos>
    </Page>
  );
}

export const view: View = {
  id: 'protocol',
  title: 'Protocol check',
  icon: IconScale,
  section: 'Experiment',
  order: 4,
  keywords: 'leak evaluation choices',
  parameters: ['ns', 'nz', 'metric', 'epsilon', ...PROTOCOL_CONTROLS, 'seen'],
  movedBy: MOVED_BY.trial,
  methods: 'picked',
  Component: Protocol,
};
