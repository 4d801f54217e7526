// Table I. It takes a while, so it runs when asked and does not follow the controls.
import { Button, Group, SegmentedControl, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { NAMES, trainingParams, type MatchingEvaluation, type Names } from '../../shared/api/matching.ts';
import {
  abstentionFigure,
  accuracyFigure,
  foldLossFigure,
  fusionVerdicts,
  matchingTable,
  matchingTests,
} from '../../shared/figures/matching.ts';
import type { Traced } from '../../shared/provenance.ts';
import { FigureView } from '../components/FigureView.tsx';
import { NextStep } from '../components/NextStep.tsx';
import { Notice, Result } from '../components/Result.tsx';
import { TableView } from '../components/TableView.tsx';
import { useCall, type Answer } from '../engine/hooks.ts';
import { useChoice } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { Confusion, type Request } from './Confusion.tsx';

interface ComparisonProps {
  input: Request | null;
  answer: Answer<Traced<MatchingEvaluation>>;
  /** The controls have moved since it was asked for. */
  isOutdated: boolean;
  start(): void;
}

export function useComparison(spot?: string): ComparisonProps {
  const params = trainingParams(useParams());
  const [input, setInput] = useChoice<Request | null>(`matching.request ${spot}`, null);
  const answer = useCall('matching.evaluate', input);
  const isOutdated = input !== null && JSON.stringify(input.params) !== JSON.stringify(params);
  // Until its own result comes, a call shows the one before.
  const data = answer.data?.provenance.input.spot === spot ? answer.data : undefined;
  return {
    input,
    answer: { ...answer, data, stale: answer.stale || isOutdated },
    isOutdated,
    start: () => setInput({ spot: spot!, params }),
  };
}

function Details({ evaluation, input }: { evaluation: MatchingEvaluation; input: Request }): ReactElement {
  const { minConfidence } = useParams();
  const [chosen, choose] = useChoice<Names>('matching.names', 'masked');
  const names = evaluation.scores[chosen] ? chosen : NAMES[0];
  return (
    <>
      <Group gap="sm" wrap="nowrap" align="flex-start">
        <SegmentedControl
          aria-label="Names in the texts"
          flex="none"
          data={NAMES.map((value) => ({
            value,
            label: `Names ${value}`,
            disabled: !evaluation.scores[value],
          }))}
          value={names}
          onChange={(next) => choose(next as Names)}
        />
        <Text size="xs">{fusionVerdicts(evaluation.scores[names]!).join(' ')}</Text>
      </Group>
      <Confusion evaluation={evaluation} input={input} names={names} />
      <SimpleGrid cols={2} spacing="sm">
        <FigureView figure={foldLossFigure(evaluation, names)} height={220} />
        <FigureView figure={abstentionFigure(evaluation, names, minConfidence)} height={220} />
      </SimpleGrid>
      <TableView table={matchingTests(evaluation, names)} />
    </>
  );
}

export function Comparison({ input, answer, isOutdated, start }: ComparisonProps): ReactElement {
  if (!input) {
    return (
      <NextStep message="Seven methods each learn from four fifths of the albums’ authors and are tested on the rest, five times over, with the attractions’ names shown and then masked. A few hundred photos take seconds, and thousands about a minute. The results are kept.">
        <Button onClick={start}>Compare the methods</Button>
      </NextStep>
    );
  }
  return (
    <>
      {isOutdated && (
        <Notice action="Compare again" onAct={start}>
          The parameters have changed since this comparison.
        </Notice>
      )}
      <Result of={answer}>
        {(evaluation) => {
          const training = NAMES.find((names) => evaluation.curves[names] && !evaluation.scores[names]);
          return (
            <Stack gap="sm">
              {training && (
                <FigureView
                  figure={foldLossFigure(evaluation, training)}
                  height={evaluation.scores.shown ? 160 : 280}
                />
              )}
              {evaluation.scores.shown && (
                <>
                  <TableView table={matchingTable(evaluation)} />
                  <FigureView figure={accuracyFigure(evaluation)} height={220} />
                  <Details evaluation={evaluation} input={input} />
                </>
              )}
            </Stack>
          );
        }}
      </Result>
    </>
  );
}
