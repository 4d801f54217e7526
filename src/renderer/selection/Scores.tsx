import { Button, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { selectionShown } from '../../shared/figures/selection.ts';
import type { ModeProps } from '../components/modes.tsx';
import { NextStep } from '../components/NextStep.tsx';
import { Result } from '../components/Result.tsx';
import { Shown } from '../components/Shown.tsx';
import { useCall } from '../engine/hooks.ts';
import { SaveRun } from '../runs/SaveRun.tsx';
import { useSpot } from '../spots/SpotSelect.tsx';
import { showView } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { SelectionPage } from './SelectionPage.tsx';

export function Scores({ modes }: ModeProps): ReactElement {
  const spot = useSpot()[0]?.key;
  const params = useParams();
  const listed = useCall('selection.attractions', spot ? { spot } : null);
  const labelled = listed.data?.some((each) => each.labelled);
  const input = labelled && !listed.borrowed ? { spot, params } : null;
  const answer = useCall('selection.evaluate', input);
  return (
    <SelectionPage
      intro="How relevant and how varied each method’s galleries are, by the albums’ own labels."
      command={['evaluate']}
      actions={spot && <SaveRun of={answer} />}
      modes={modes}
    >
      {labelled === false ? (
        <NextStep message="Scores need ground truth: an album table with the columns relevant and diversity_cluster, as Div150Cred has. Without it, compare the methods by a blind vote.">
          <Button onClick={() => showView('spots')}>Import albums</Button>
        </NextStep>
      ) : (
        <Result of={answer}>
          {(result) => (
            <Stack gap="sm">
              <Shown items={selectionShown(result)} />
            </Stack>
          )}
        </Result>
      )}
    </SelectionPage>
  );
}
