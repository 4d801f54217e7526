import { Alert, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { wordsFor } from '../../shared/experiments.ts';
import { evaluationShown, contextVerdict } from '../../shared/figures/routes.ts';
import { Page } from '../components/Page.tsx';
import { Result } from '../components/Result.tsx';
import { Shown } from '../components/Shown.tsx';
import { useCall } from '../engine/hooks.ts';
import { SaveRun } from '../runs/SaveRun.tsx';
import { useParams } from '../state/params.ts';
import type { PartProps } from './source.ts';

export function Evaluation({ source, controls }: PartProps): ReactElement {
  const input = { ...source, params: useParams() };
  const evaluation = useCall('routes.study', input);
  return (
    <Page
      title="Routes"
      intro="Predict held-out trajectories with and without their context."
      command={wordsFor('routes.study', input)}
      actions={<SaveRun of={evaluation} />}
    >
      {controls}
      <Result of={evaluation}>
        {(data) => (
          <Stack gap="sm">
            <Alert role="status" py="xs">
              {contextVerdict(data)}
            </Alert>
            <Shown items={evaluationShown(data)} />
          </Stack>
        )}
      </Result>
    </Page>
  );
}
