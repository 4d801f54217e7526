import { Box, Button, Flex, Group, Text } from '@mantine/core';
import { IconMapPin } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { CityPlaces } from '../../shared/api/places.ts';
import { MOVED_BY } from '../../shared/parameters/moving.ts';
import { counted, formatCount } from '../../shared/wording.ts';
import { CitySelect, useCity } from '../components/CitySelect.tsx';
import { NeedsPhotos, NextStep } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { Result } from '../components/Result.tsx';
import { Symbols } from '../components/Symbols.tsx';
import { useCall, useWorkspace } from '../engine/hooks.ts';
import type { View } from '../shell/view-definition.ts';
import { useChoice } from '../state/navigation.ts';
import { setParams, useParams } from '../state/params.ts';
import { PlacesMap } from './PlacesMap.tsx';
import { PoiList } from './PoiList.tsx';
import { PoiStoryPanel } from './PoiStoryPanel.tsx';

const HEIGHT = 'max(440px, 100vh - 256px)';

function summaryOf({ strays, strayCount, clusters, pois }: CityPlaces, checkIns: boolean): string {
  if (checkIns) return `${counted(strays.length, 'visit')} to ${counted(pois.length, 'POI')}.`;
  return `${counted(strays.length, 'photo')}, ${counted(clusters.length, 'cluster')}, ${counted(pois.length, 'POI')}. Photos beyond ε, which are no visit: ${formatCount(strayCount)}.`;
}

function Places(): ReactElement {
  const params = useParams();
  const { checkIns } = useWorkspace();
  const [city, setCity] = useCity();
  const [poi, setPoi] = useChoice<string | undefined>(`poi in ${city}`, undefined);
  const answer = useCall('places.city', city ? { params, city, poi } : null);
  const chosen = answer.data?.story?.poi;

  const choose = ({ pois }: CityPlaces, number: number): void => setPoi(pois[number - 1].key);

  return (
    <Page
      title="Places"
      intro={
        checkIns
          ? 'The POIs that the log names, and who visited them.'
          : 'Photos gather into clusters, and clusters that look alike merge into POIs.'
      }
      command={['pois', '--city', city, ...(chosen ? ['--poi', String(chosen.number)] : [])]}
    >
      <NeedsPhotos>
        <Group align="flex-end" wrap="nowrap">
          <CitySelect value={city} onChange={setCity} />
          <Text size="sm" pb={4} role="status">
            {answer.data && <Symbols>{summaryOf(answer.data, checkIns)}</Symbols>}
          </Text>
        </Group>
        <Result of={answer} height={440}>
          {(places) => (
            <Flex gap="sm">
              <Box flex={1} miw={0}>
                <PlacesMap places={places} height={HEIGHT} onSelect={(number) => choose(places, number)} />
              </Box>
              <Box w={300} h={`calc(${HEIGHT} + 22px)`} style={{ overflowY: 'auto' }}>
                {places.story ? (
                  <PoiStoryPanel
                    key={places.story.poi.key}
                    story={places.story}
                    onClose={() => setPoi(undefined)}
                  />
                ) : places.pois.length > 0 ? (
                  <PoiList places={places} onSelect={(number) => choose(places, number)} />
                ) : (
                  <NextStep
                    message={`No cluster has ${params.minPhotos} photos by ${params.minUsers} users.`}
                  >
                    {(params.minPhotos > 1 || params.minUsers > 1) && (
                      <Button
                        onClick={() =>
                          setParams({
                            minPhotos: Math.ceil(params.minPhotos / 4),
                            minUsers: Math.ceil(params.minUsers / 4),
                          })
                        }
                      >
                        Lower the thresholds
                      </Button>
                    )}
                  </NextStep>
                )}
              </Box>
            </Flex>
          )}
        </Result>
      </NeedsPhotos>
    </Page>
  );
}

export const view: View = {
  id: 'places',
  title: 'Places',
  icon: IconMapPin,
  section: 'Explore',
  order: 1,
  keywords: 'pois clusters street map',
  parameters: ['bandwidth', 'nuT', 'nuV', 'epsilon', 'descriptor', 'mining', 'minPhotos', 'minUsers'],
  movedBy: MOVED_BY.places,
  Component: Places,
};
