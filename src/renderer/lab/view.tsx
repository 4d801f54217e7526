import { IconFlask } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { NeedsPhotos } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import type { View } from '../shell/view-definition.ts';

function Lab(): ReactElement {
  return (
    <Page title="Lab" intro="Move a control and watch the scores follow." command={['evaluate']}>
      <NeedsPhotos>{null}</NeedsPhotos>
    </Page>
  );
}

export const view: View = {
  id: 'lab',
  title: 'Lab',
  icon: IconFlask,
  group: 'ATCF',
  order: 1,
  parameters: ['nuT', 'epsilon', 'ns', 'nz', 'metric', 'mining'],
  Component: Lab,
};
