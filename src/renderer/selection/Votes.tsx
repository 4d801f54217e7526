import { Select, Stack } from '@mantine/core';
import { useState, type ReactElement } from 'react';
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
  const listed = useCall('selection.studies', spot ? { spot } : null);
  const studies = listed.borrowed ? undefined : listed.data;
  const [chosen, choose] = useState<string | null>(null);
  const study =
    studies?.find(({ key }) => `${key}` === chosen) ??
    studies?.find(({ withOurs }) => withOurs === params.studyOurs);
  // With the study's own settings, exports name those and not the controls'.
  const answer = useCall(
    'selection.tally',
    studies ? { spot, study: study?.key, params: study?.settings ?? params } : null,
  );
  return (
    <SelectionPage
      intro="The blind votes cast here, beside the paper’s Figure 4."
      command={['tally', ...(study ? ['--study', `${study.key}`] : [])]}
      modes={modes}
    >
      {studies?.some((other) => other !== study) && (
        <Select
          label="Study"
          w={260}
          allowDeselect={false}
          data={studies.map(({ key, ended, votes }) => ({
            value: `${key}`,
            label: `Study ${key}, ${ended ? 'ended' : 'open'} (ballots: ${votes})`,
          }))}
          value={study ? `${study.key}` : null}
          onChange={choose}
        />
      )}
      <Result of={answer}>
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
