import { Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { tallyFigure, tallyTable, votesTable } from '../../shared/figures/selection.ts';
import type { ModeProps } from '../components/modes.tsx';
import { Result } from '../components/Result.tsx';
import { Shown } from '../components/Shown.tsx';
import { useCall } from '../engine/hooks.ts';
import { useSpot } from '../spots/SpotSelect.tsx';
import { useParams } from '../state/params.ts';
import { SelectionPage } from './SelectionPage.tsx';

export function Votes({ modes }: ModeProps): ReactElement {
  const spot = useSpot()[0]?.key;
  const params = useParams();
  return (
    <SelectionPage
      intro="The blind votes cast here, beside the paper’s Figure 4. Keep it from voters until they finish."
      command={['tally']}
      modes={modes}
    >
      <Result of={useCall('selection.tally', spot ? { spot, params } : null)}>
        {(tally) => (
          <Stack gap="sm">
            <Shown
              items={[
                tallyFigure(tally),
                tallyTable(tally),
                ...(tally.votes.length > 0 ? [votesTable(tally)] : []),
              ]}
            />
          </Stack>
        )}
      </Result>
    </SelectionPage>
  );
}
