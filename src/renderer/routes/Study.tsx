import { Alert, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { studyShown, studyVerdict } from '../../shared/figures/routes.ts';
import { Page } from '../components/Page.tsx';
import { Result } from '../components/Result.tsx';
import { Shown } from '../components/Shown.tsx';
import { useCall } from '../engine/hooks.ts';
import { SaveRun } from '../runs/SaveRun.tsx';
import { useParams } from '../state/params.ts';
import { sourceWords, type PartProps } from './source.ts';

export function Study({ source, controls }: PartProps): ReactElement {
  const input = { ...source, params: useParams() };
  const study = useCall('routes.study', input);
  const command = ['routes', 'study', ...sourceWords(source)];
  return (
    <Page
      title="Routes"
      intro="Predict held-out trips with and without their context."
      command={command}
      actions={
        <SaveRun
          name="Context study"
          call="routes.study"
          input={input}
          of={study}
          shown={studyShown}
          command={command}
        />
      }
    >
      {controls}
      <Result of={study}>
        {(data) => (
          <Stack gap="sm">
            <Alert role="status" py="xs">
              {studyVerdict(data)}
            </Alert>
            <Shown items={studyShown(data)} />
          </Stack>
        )}
      </Result>
    </Page>
  );
}
