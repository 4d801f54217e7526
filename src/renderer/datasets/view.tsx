import { Button, Checkbox, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconCloudDownload } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import type { DatasetInfo } from '../../shared/api/datasets.ts';
import { counted } from '../../shared/wording.ts';
import { Page } from '../components/Page.tsx';
import { Panel } from '../components/Panel.tsx';
import { Result } from '../components/Result.tsx';
import { useCall, useWorkspace } from '../engine/hooks.ts';
import { importDataset, useFlow } from '../import/flow.ts';
import { FlowStatus } from '../import/FlowStatus.tsx';
import type { View } from '../shell/view-definition.ts';

function Dataset({ dataset }: { dataset: DatasetInfo }): ReactElement {
  const { name, title, about, credit, terms, cities, cityNames, usual, downloaded, isDownloaded } = dataset;
  const workspace = useWorkspace();
  const isRunning = useFlow((flow) => flow.running !== undefined);
  const [chosen, choose] = useState(usual);
  const isWhole = cities.length === 0;
  const isLocal = isWhole ? isDownloaded : chosen.every((city) => downloaded.includes(city));
  const verb = isLocal ? 'Import' : 'Download and import';
  return (
    <Panel
      title={title}
      notes={[`Data: ${credit}. ${terms}`]}
      actions={
        <>
          {usual.length < cities.length && (
            <Group gap="xs">
              <Button variant="default" onClick={() => choose(usual)}>
                The {usual.length} of our results
              </Button>
              <Button variant="default" onClick={() => choose(cities)}>
                All {cities.length}
              </Button>
            </Group>
          )}
          <Button
            disabled={isRunning || (!isWhole && chosen.length === 0)}
            onClick={() => importDataset(workspace, name, isWhole ? undefined : chosen)}
          >
            {verb} {isWhole ? title : counted(chosen.length, 'city', 'cities')}
            {workspace.synthetic && '…'}
          </Button>
        </>
      }
    >
      <Text size="sm">{about}</Text>
      {!isWhole && (
        <Checkbox.Group mt="xs" aria-label={`Cities of ${title}`} value={chosen} onChange={choose}>
          <SimpleGrid minColWidth={190} spacing={6}>
            {cities.map((city) => (
              <Checkbox key={city} value={city} label={cityNames[city]} />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      )}
    </Panel>
  );
}

function Datasets(): ReactElement {
  return (
    <Page
      title="Datasets"
      intro="Public data that others made, fetched from GitHub only when you ask and checked against its hashes. Credit its makers when you use it."
    >
      <FlowStatus />
      <Result of={useCall('datasets.list', {})}>
        {(datasets) => (
          <Stack gap="sm">
            {datasets.map((dataset) => (
              <Dataset key={dataset.name} dataset={dataset} />
            ))}
          </Stack>
        )}
      </Result>
    </Page>
  );
}

export const view: View = {
  id: 'datasets',
  title: 'Datasets',
  icon: IconCloudDownload,
  section: 'Add data',
  order: 2,
  keywords: 'download public real data',
  parameters: [],
  Component: Datasets,
};
