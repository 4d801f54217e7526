import { Box, Group, SegmentedControl, Stack, Tabs, Text, TextInput } from '@mantine/core';
import { IconBuildingPavilion } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { SpotSummary } from '../../shared/api/travelogues.ts';
import { describeHoldings } from '../../shared/figures/spots.ts';
import { Page } from '../components/Page.tsx';
import { Result } from '../components/Result.tsx';
import { useAction, useCall, useWorkspace } from '../engine/hooks.ts';
import type { View } from '../shell/view-definition.ts';
import { useChoice } from '../state/navigation.ts';
import { Overview } from './Overview.tsx';
import { SpotImporter } from './SpotImporter.tsx';
import { SpotImports } from './SpotImports.tsx';
import { SpotSelect, useSpot } from './SpotSelect.tsx';
import { Travelogues } from './Travelogues.tsx';
import { Ask } from '../import/Ask.tsx';

const HEMISPHERES = ['Northern seasons', 'Southern seasons'];

function SpotHeading({ spot }: { spot: SpotSummary }): ReactElement {
  const hemisphere = useAction('travelogues.setHemisphere');
  const rename = useAction('travelogues.rename');
  const { synthetic } = useWorkspace();
  return (
    <Group align="flex-end" gap="sm">
      <SpotSelect />
      <SegmentedControl
        aria-label="Hemisphere, for seasons"
        disabled={synthetic}
        data={HEMISPHERES}
        value={HEMISPHERES[Number(spot.southern)]}
        onChange={(side) => hemisphere.run({ spot: spot.key, southern: side === HEMISPHERES[1] })}
      />
      {!synthetic && (
        <Box key={spot.key} mb={4}>
          <Ask
            verb="Rename"
            object={spot.name}
            confirm="Rename"
            act={(to) => rename.run({ spot: spot.key, to })}
          >
            <TextInput name="answer" label="New name" defaultValue={spot.name} data-autofocus required />
          </Ask>
        </Box>
      )}
      <Text size="xs" c="dimmed" flex={1} mb={4}>
        {describeHoldings(spot)}
      </Text>
    </Group>
  );
}

function Spots(): ReactElement {
  const [spot] = useSpot();
  const [chosenTab, setTab] = useChoice<string | null>('spots.tab', 'overview');
  const details = useCall('travelogues.spot', spot ? { spot: spot.key } : null);
  const tab = spot ? chosenTab : 'import';
  return (
    <Page
      title="Spots"
      intro="A scenic spot’s travelogues, albums and attractions."
      command={spot && ['spots', 'show', '--spot', spot.key]}
    >
      {spot && <SpotHeading spot={spot} />}
      <Result of={useCall('travelogues.spots', {})}>
        {() => (
          <Tabs value={tab} onChange={setTab} keepMounted={false}>
            <Tabs.List mb="sm">
              <Tabs.Tab value="overview" disabled={!spot}>
                Overview
              </Tabs.Tab>
              <Tabs.Tab value="travelogues" disabled={!spot}>
                Travelogues
              </Tabs.Tab>
              <Tabs.Tab value="import">Import</Tabs.Tab>
            </Tabs.List>
            <Tabs.Panel value="overview">
              <Result of={details}>{(data) => <Overview spot={data} />}</Result>
            </Tabs.Panel>
            <Tabs.Panel value="travelogues">{spot && <Travelogues key={spot.key} spot={spot} />}</Tabs.Panel>
            <Tabs.Panel value="import">
              <Stack gap="sm">
                <SpotImporter />
                <Result of={details} height={80}>
                  {(data) => <SpotImports spot={data} />}
                </Result>
              </Stack>
            </Tabs.Panel>
          </Tabs>
        )}
      </Result>
    </Page>
  );
}

export const view: View = {
  id: 'spots',
  title: 'Spots',
  icon: IconBuildingPavilion,
  section: 'Scenic spots',
  order: 1,
  keywords: 'travelogues albums attractions crowdtravel',
  parameters: [],
  Component: Spots,
};
