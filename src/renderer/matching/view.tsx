import { Button, Group, SegmentedControl } from '@mantine/core';
import { IconPhotoCheck } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { MOVED_BY } from '../../shared/parameters/moving.ts';
import type { SpotSummary } from '../../shared/api/travelogues.ts';
import { NextStep } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { useAction } from '../engine/hooks.ts';
import { SaveRun } from '../runs/SaveRun.tsx';
import type { View } from '../shell/view-definition.ts';
import { NeedsSpot, SpotSelect, useSpot } from '../spots/SpotSelect.tsx';
import { showView, useChoice } from '../state/navigation.ts';
import { Comparison, useComparison } from './Comparison.tsx';
import { Labels } from './Labels.tsx';
import { Models } from './Models.tsx';

const PARTS = {
  evaluate: {
    label: 'Compare methods',
    intro: 'How often each method names a photo’s attraction, on authors that it has not seen (Table I).',
  },
  train: {
    label: 'Train',
    intro: 'Train the CNN-RNN on the labelled albums, and let it label the travelogues’ photos.',
  },
  labels: {
    label: 'Review labels',
    intro: 'The travelogues’ photos, the least sure first. Your corrections outlast every model.',
  },
};
type Part = keyof typeof PARTS;

function Matching(): ReactElement {
  const spot = useSpot()[0]?.key;
  const [part, showPart] = useChoice<Part>('matching.part', 'evaluate');
  // Held here, so that the work goes on while another part is shown.
  const comparison = useComparison(spot);
  const training = useAction('matching.train');
  const [trainee, setTrainee] = useState<SpotSummary>();
  const command = spot ? ['photos', 'match', part, '--spot', spot] : undefined;
  return (
    <Page
      title="Matching"
      intro={PARTS[part].intro}
      command={command}
      actions={part === 'evaluate' && <SaveRun of={comparison.answer} />}
    >
      {spot && (
        <Group justify="space-between" align="flex-end">
          <SpotSelect />
          <SegmentedControl
            aria-label="Part of matching"
            data={Object.entries(PARTS).map(([value, { label }]) => ({ value, label }))}
            value={part}
            onChange={(next) => showPart(next as Part)}
          />
        </Group>
      )}
      <NeedsSpot>
        {(chosen) => {
          if (part === 'labels')
            return <Labels key={chosen.key} spot={chosen} onTrain={() => showPart('train')} />;
          if (chosen.albumPhotos === 0)
            return (
              <NextStep message="Matching learns from photos whose attraction is known, and this spot has none.">
                <Button onClick={() => showView('spots')}>Import labelled albums</Button>
              </NextStep>
            );
          if (part === 'evaluate') return <Comparison {...comparison} />;
          if (training.running && trainee?.key !== chosen.key)
            return (
              <NextStep
                message={`A model of ${trainee?.name} is being trained. This spot’s models follow when it ends.`}
              >
                <Button variant="default" onClick={training.cancel}>
                  Cancel
                </Button>
              </NextStep>
            );
          const run: typeof training.run = (input) => {
            setTrainee(chosen);
            return training.run(input);
          };
          return (
            <Models
              key={chosen.key}
              spot={chosen}
              training={{ ...training, run }}
              onLabelled={() => showPart('labels')}
            />
          );
        }}
      </NeedsSpot>
    </Page>
  );
}

export const view: View = {
  id: 'matching',
  title: 'Matching',
  icon: IconPhotoCheck,
  section: 'Scenic spots',
  order: 2,
  keywords: 'match cnn-rnn train models review labels',
  parameters: [
    'visualInput',
    'fineTune',
    'featureSize',
    'lstmSize',
    'learningRate',
    'patience',
    'minConfidence',
    'seed',
  ],
  movedBy: MOVED_BY.matching,
  keepAlive: true,
  Component: Matching,
};
