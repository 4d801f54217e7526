import { Button, CloseButton, Group, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { experiments, wordsFor } from '../../shared/experiments.ts';
import type { ModeProps } from '../components/modes.tsx';
import { NextStep } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { Result } from '../components/Result.tsx';
import { Shown } from '../components/Shown.tsx';
import { useCall } from '../engine/hooks.ts';
import { SaveRun } from '../runs/SaveRun.tsx';
import { showView } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { FileButton, useTrajectoryFiles } from './TrajectoryFiles.tsx';

export function Planners({ modes }: ModeProps): ReactElement {
  const [files, setFiles] = useTrajectoryFiles();
  const { pois, trajectories, published } = files;
  const params = useParams();
  const input = pois && trajectories ? { pois, trajectories, published, params } : null;
  const answer = useCall('trajectories.evaluate', input);
  return (
    <Page
      title="Trip"
      intro="How well each planner finds real routes from their ends."
      command={wordsFor('trajectories.evaluate', input)}
      actions={
        <>
          <SaveRun of={answer} />
          {modes}
        </>
      }
    >
      <Group gap="xs">
        <FileButton kind="pois" />
        <FileButton kind="trajectories" />
        <FileButton kind="published" />
        {published && (
          <CloseButton
            size="sm"
            aria-label="Score all trajectories"
            onClick={() => setFiles({ pois, trajectories })}
          />
        )}
      </Group>
      {input ? (
        <Result of={answer}>
          {(result) => (
            <Stack gap="sm">
              <Shown items={experiments['trajectories.evaluate'].shown(result, input)} />
            </Stack>
          )}
        </Result>
      ) : (
        <NextStep message="Choose a table of POIs (id, latitude, longitude) and a table of visits (trajectory id, POI id, start time). Published routes are optional. The Datasets view can fetch all three for four cities.">
          <Button onClick={() => showView('datasets')}>Go to Datasets</Button>
        </NextStep>
      )}
    </Page>
  );
}
