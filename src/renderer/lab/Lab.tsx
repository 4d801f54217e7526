import { Alert, Group, SimpleGrid, Text } from '@mantine/core';
import { useMemo, type ReactElement } from 'react';
import type { Evaluation } from '../../shared/api/lab.ts';
import { wordsFor } from '../../shared/experiments.ts';
import { cutsFigure, votersNote } from '../../shared/figures/evaluation.ts';
import { describeLeftOut } from '../../shared/figures/left-out.ts';
import { overPinned, type Pinned } from '../../shared/figures/pinned.ts';
import { LEAK_NOTE } from '../../shared/leak-note.ts';
import { PAPER_MEASURES } from '../../shared/measures.ts';
import { FigureView } from '../components/FigureView.tsx';
import { MethodPicker } from '../components/MethodPicker.tsx';
import { NeedsPhotos } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { PinButton, usePinned } from '../components/Pin.tsx';
import { Result } from '../components/Result.tsx';
import {
  AgainstSelect,
  MeasureSelect,
  PairSelect,
  useAgainst,
  useMeasure,
  usePair,
} from '../components/TrialControls.tsx';
import { Symbols } from '../components/Symbols.tsx';
import { TracedBy } from '../components/TracedBy.tsx';
import { useCall, useWorkspace } from '../engine/hooks.ts';
import { SaveRun } from '../runs/SaveRun.tsx';
import { useMethods } from '../state/methods.ts';
import { useParams } from '../state/params.ts';
import { AlongSelect, Curve } from './Curve.tsx';
import { DemoNotice } from './DemoNotice.tsx';
import { Scores } from './Scores.tsx';

const PLOT_HEIGHT = 210;

const CHOICES = (
  <Group gap="xs">
    <MethodPicker />
    <PairSelect />
    <AlongSelect />
    <MeasureSelect together />
    <AgainstSelect />
  </Group>
);

function Cuts({ evaluation, pinned }: { evaluation: Evaluation; pinned?: Pinned<Evaluation> }): ReactElement {
  const figure = overPinned(cutsFigure(evaluation), evaluation, pinned, (result) => [cutsFigure(result)]);
  return <FigureView figure={figure} height={PLOT_HEIGHT} />;
}

export function Lab(): ReactElement {
  const params = useParams();
  const [pair] = usePair();
  const [methods] = useMethods();
  const [against] = useAgainst();
  const [pinned] = usePinned<Evaluation>('evaluation');
  const [measure] = useMeasure();
  const measures = PAPER_MEASURES.includes(measure) ? undefined : [measure];
  const known = useCall('lab.methods', {}).data;
  const input =
    useWorkspace().cities.length > 0 ? { params, pair, methods, measures, against, draft: true } : null;
  const answer = useCall('lab.evaluate', input);
  const { data, running, stale, error } = answer;
  // A control's every step renders this view. What shows a result waits for a new one.
  const cuts = useMemo(() => data && <Cuts evaluation={data} pinned={pinned} />, [data, pinned]);
  const scores = useMemo(
    () => data && <Scores evaluation={data} measure={measure} pinned={pinned} />,
    [data, measure, pinned],
  );
  return (
    <Page
      title="Lab"
      intro="Move a control and watch the scores follow."
      command={wordsFor('lab.evaluate', input)}
      actions={
        <>
          <PinButton
            name="evaluation"
            current={data && !running && !stale ? { result: data, params } : undefined}
          />
          <SaveRun of={answer} />
        </>
      }
    >
      <NeedsPhotos>
        <DemoNotice />
        {CHOICES}
        {data && known && Object.keys(data.leftOut).length > 0 && (
          <Alert py={6} data-stale={stale}>
            {describeLeftOut(data.leftOut, known).join(' ')}
          </Alert>
        )}
        {data?.voting && (
          <Text size="xs" fw={data.everyoneVotes > 0 ? 600 : 400} data-stale={stale}>
            <Symbols>{votersNote(data)}</Symbols>
          </Text>
        )}
        {data?.leaky && (
          <Alert color="red" py={6}>
            {LEAK_NOTE}
          </Alert>
        )}
        <SimpleGrid cols={error && !data ? 1 : 2} spacing="sm">
          <Result of={answer} height={PLOT_HEIGHT}>
            {() => cuts}
          </Result>
          {data && <Curve height={PLOT_HEIGHT} after={answer} />}
        </SimpleGrid>
        <div data-stale={stale}>
          <TracedBy answer={answer}>{scores}</TracedBy>
        </div>
      </NeedsPhotos>
    </Page>
  );
}
