import { Group, SegmentedControl, Select } from '@mantine/core';
import { IconRoute } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { MOVED_BY } from '../../shared/parameters/moving.ts';
import { Page } from '../components/Page.tsx';
import { Result } from '../components/Result.tsx';
import { useCall, useWorkspace } from '../engine/hooks.ts';
import type { View } from '../shell/view-definition.ts';
import { NoSpot, useSpot, useSpots } from '../spots/SpotSelect.tsx';
import { useChoice } from '../state/navigation.ts';
import { Recommendation } from './Recommendation.tsx';
import { Evaluation } from './Evaluation.tsx';

const PARTS = { routes: 'Routes', evaluation: 'Does context help?' };

function Routes(): ReactElement {
  const spots = useCall('travelogues.spots', {});
  const cities = useWorkspace().cities;
  const [spot, chooseSpot] = useSpot();
  const [chosenCity, chooseCity] = useChoice('routes.city', '');
  const [part, showPart] = useChoice('routes.part', 'routes');
  const city = (cities.find(({ key }) => key === chosenCity) ?? (spot ? undefined : cities[0]))?.key;
  const source = city ? { city } : { spot: spot?.key };
  const groups = [
    {
      group: 'Travelogues',
      items: useSpots().map(({ key, name }) => ({ value: `spot ${key}`, label: name })),
    },
    { group: 'Photo streams', items: cities.map(({ key, name }) => ({ value: `city ${key}`, label: name })) },
  ];

  if (!spots.data || !(city || spot)) {
    return (
      <Page title="Routes" intro="The routes that people took in a context like yours.">
        <Result of={spots}>{() => <NoSpot />}</Result>
      </Page>
    );
  }
  const controls = (
    <Group align="flex-end" gap="xs">
      <Select
        label="Scenic spot or city"
        w={200}
        allowDeselect={false}
        data={groups}
        value={city ? `city ${city}` : `spot ${source.spot}`}
        onChange={(value) => {
          const key = value!.slice('spot '.length);
          if (value!.startsWith('spot')) chooseSpot(key);
          chooseCity(value!.startsWith('city') ? key : '');
        }}
      />
      <SegmentedControl
        aria-label="What to show"
        data={Object.entries(PARTS).map(([value, label]) => ({ value, label }))}
        value={part}
        onChange={showPart}
      />
    </Group>
  );
  const Part = part === 'evaluation' ? Evaluation : Recommendation;
  return <Part source={source} controls={controls} />;
}

export const view: View = {
  id: 'routes',
  title: 'Routes',
  icon: IconRoute,
  section: 'Scenic spots',
  order: 4,
  keywords: 'context season prefixspan',
  parameters: [
    'routeStops',
    'routeSupport',
    'contextTrips',
    'routeCount',
    'stopPhotos',
    'routeSelector',
    'routeByDay',
  ],
  movedBy: MOVED_BY.routes,
  Component: Routes,
};
