import { Box, Anchor, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconUserSearch } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { MethodList, Recommendation } from '../../shared/api/traveller.ts';
import { signalsTable, neighboursTable, profileTable } from '../../shared/figures/traveller.ts';
import { MOVED_BY } from '../../shared/parameters/moving.ts';
import { useCity } from '../components/CitySelect.tsx';
import { NeedsPhotos } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { Panel } from '../components/Panel.tsx';
import { Result } from '../components/Result.tsx';
import { TableView } from '../components/TableView.tsx';
import { useCall, useWorkspace } from '../engine/hooks.ts';
import type { View } from '../shell/view-definition.ts';
import { methodWords, useMethods } from '../state/methods.ts';
import { useChoice } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { useShowTopic } from '../topics/choices.ts';
import { ListMap } from './ListMap.tsx';
import { Lists } from './Lists.tsx';
import { Past } from './Past.tsx';
import { TravellerControls, type Who } from './TravellerControls.tsx';

function Grounds({ list }: { list: MethodList }): ReactElement {
  const showTopic = useShowTopic();
  const profile = list.reason?.profile;
  if (!profile) {
    return (
      <Panel title={`How ${list.label} ranks`}>
        <Text size="sm">{list.description}</Text>
      </Panel>
    );
  }
  return (
    <TableView
      table={profileTable(list, profile)}
      renderCell={(text, row, column) =>
        column > 0 || !profile.cityKey ? (
          text
        ) : (
          <Anchor
            component="button"
            size="xs"
            miw={24}
            mih={24}
            aria-label={`Show topic ${text}`}
            onClick={() => showTopic(profile.cityKey!, profile.model, profile.topics[row].number)}
          >
            {text}
          </Anchor>
        )
      }
    />
  );
}

function Advice({ result }: { result: Recommendation }): ReactElement {
  const [method, setMethod] = useChoice('travellerMethod', 'atcf');
  const [poiKey, setPoiKey] = useChoice<string | undefined>('travellerPoi', undefined);
  const list = result.lists.find((each) => each.method === method) ?? result.lists.at(0);
  const poi = result.pois.find(({ key }) => key === poiKey)?.number;
  const choose = (next: string, number = 0): void => {
    setMethod(next);
    setPoiKey(result.pois[number - 1]?.key);
  };
  return (
    <Stack gap="sm">
      <Lists result={result} chosen={list} poi={poi} onChoose={choose} />
      {list && (
        <SimpleGrid cols={2} spacing="sm" style={{ alignItems: 'start' }}>
          <Box pos="sticky" top={52}>
            <ListMap
              result={result}
              list={list}
              poi={poi}
              onSelect={(number) => choose(list.method, number)}
            />
          </Box>
          <Stack gap="sm">
            <Grounds list={list} />
            {result.user !== undefined && <Past result={result} />}
          </Stack>
        </SimpleGrid>
      )}
      {list?.signals && <TableView table={signalsTable(result, list)} />}
      {list?.reason && <TableView table={neighboursTable(result, list, list.reason, poi)} maxHeight={300} />}
    </Stack>
  );
}

function Traveller(): ReactElement {
  const [usualCity] = useCity();
  const [kind, setKind] = useChoice('travellerKind', useWorkspace().cities.length > 1 ? 'user' : 'tags');
  const [who, setWho] = useChoice<Who>(
    `traveller by ${kind}`,
    kind === 'tags' ? { city: usualCity, tags: [] } : {},
  );
  const params = useParams();
  const [methods] = useMethods();
  const answer = useCall('traveller.recommend', usualCity ? { params, methods, ...who } : null);
  const shown = answer.data?.user === undefined ? undefined : answer.data;
  const words = Object.entries(who).flatMap(([option, value]) =>
    value === undefined ? [] : [`--${option}`, String(value)],
  );
  return (
    <Page
      title="Traveller"
      intro="What each method tells one person. Choose a method or a POI to see why."
      command={['recommend', ...words, ...methodWords(methods)]}
    >
      <NeedsPhotos>
        <TravellerControls who={who} onChange={setWho} onKind={setKind} shown={shown} />
        <Result of={answer} height={440}>
          {(result) => <Advice result={result} />}
        </Result>
      </NeedsPhotos>
    </Page>
  );
}

export const view: View = {
  id: 'traveller',
  title: 'Traveller',
  icon: IconUserSearch,
  section: 'Explore',
  order: 3,
  keywords: 'recommend user explain kindred',
  parameters: ['ns', 'metric', 'nz', 'task', 'split', 'seen', 'nuT', 'epsilon'],
  movedBy: MOVED_BY.trial,
  methods: 'picked',
  Component: Traveller,
};
