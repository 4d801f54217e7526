import { Group, Select, SimpleGrid } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { LONGEST_ROUTE, type PlannedRoute, type RoutePoi } from '../../shared/api/trajectories.ts';
import { routeTable } from '../../shared/figures/route-planning.ts';
import type { Pace } from '../../shared/itinerary.ts';
import { DEFAULT_ROUTE_METHOD, ROUTE_METHODS, type RouteMethod } from '../../shared/route-methods.ts';
import { BoundedNumber } from '../components/BoundedNumber.tsx';
import { useCity, useCityOptions } from '../components/CitySelect.tsx';
import { MapView } from '../components/map/MapView.tsx';
import type { ModeProps } from '../components/modes.tsx';
import { NextStep } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { Panel } from '../components/Panel.tsx';
import { Result } from '../components/Result.tsx';
import { TableView } from '../components/TableView.tsx';
import { useCall } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';
import { Hours, PaceSelect, placeOptions } from './fields.tsx';
import { otherPlaces } from './other-places.ts';
import { FileButton, fileWords, useTrajectoryFiles } from './TrajectoryFiles.tsx';

const FILES = '\0files';

function Route({ route, pois }: { route: PlannedRoute; pois: RoutePoi[] }): ReactElement {
  const { colour } = ROUTE_METHODS[route.method];
  const points = [
    ...route.stops.map(({ lat, lon, name }, at) => ({ lat, lon, label: name, badge: at + 1, colour })),
    ...otherPlaces(pois.map(({ lat, lon, name }) => ({ lat, lon, name }))),
  ];
  return (
    <SimpleGrid cols={2} spacing="sm" style={{ alignItems: 'start', gridTemplateColumns: '3fr 2fr' }}>
      <TableView table={routeTable(route)} />
      <Panel title="Map">
        <MapView
          label="Map of the route"
          height={420}
          points={points}
          paths={[{ points: route.stops, colour, arrows: true }]}
          fitTo={route.stops}
        />
      </Panel>
    </SimpleGrid>
  );
}

export function Between({ modes }: ModeProps): ReactElement {
  const params = useParams();
  const cities = useCityOptions();
  const [city, chooseCity] = useCity();
  const [{ pois, trajectories }] = useTrajectoryFiles();
  const [wantsFiles, setWantsFiles] = useState(false);
  const fromFiles = wantsFiles || !city;
  const source = fromFiles ? pois && trajectories && { pois, trajectories } : { city };
  const listed = useCall('trajectories.pois', source ? { source, params } : null);
  const places = (!listed.stale && listed.data) || [];

  const [asked, setAsked] = useState({
    start: '',
    end: '',
    limit: 'length',
    length: 5,
    hours: 4,
    pace: 'walk' as Pace,
    method: DEFAULT_ROUTE_METHOD,
  });
  const ask = (changes: Partial<typeof asked>): void => setAsked({ ...asked, ...changes });
  const [start, end] = [asked.start, asked.end].map(
    (wanted, at) => (places.find(({ key }) => key === wanted) ?? places[at] ?? places[0])?.key,
  );
  const request = {
    start,
    end,
    ...(asked.limit === 'length' ? { length: asked.length } : { hours: asked.hours }),
    pace: asked.pace,
    method: asked.method,
  };
  const route = useCall('trajectories.plan', source && start ? { ...request, source, params } : null);
  const options = Object.entries(request).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const choice = { allowDeselect: false, w: 180 };
  const ends = {
    ...choice,
    searchable: true,
    data: placeOptions(places),
  };
  return (
    <Page
      title="Trip"
      intro="The route that people would most likely take between two places."
      command={
        start
          ? [
              'routes',
              'plan',
              ...(fromFiles ? fileWords({ pois, trajectories }) : ['--city', city]),
              ...options,
            ]
          : undefined
      }
      actions={modes}
    >
      <Group gap="xs" align="flex-end">
        <Select
          {...choice}
          w={150}
          label="Learn from"
          data={[...cities, { value: FILES, label: 'Trajectory files' }]}
          value={fromFiles ? FILES : city}
          onChange={(key) => {
            setWantsFiles(key === FILES);
            if (key !== FILES) chooseCity(key!);
          }}
        />
        <Select {...ends} label="Start" value={start ?? null} onChange={(key) => ask({ start: key! })} />
        <Select {...ends} label="End" value={end ?? null} onChange={(key) => ask({ end: key! })} />
        <Select
          {...choice}
          w={92}
          label="Limit"
          data={[
            { value: 'length', label: 'Length' },
            { value: 'hours', label: 'Time' },
          ]}
          value={asked.limit}
          onChange={(limit) => ask({ limit: limit! })}
        />
        {asked.limit === 'length' ? (
          <BoundedNumber
            label="Stops"
            min={2}
            max={LONGEST_ROUTE}
            value={asked.length}
            onChange={(length) => ask({ length })}
          />
        ) : (
          <Hours value={asked.hours} onChange={(hours) => ask({ hours })} />
        )}
        <PaceSelect value={asked.pace} onChange={(pace) => ask({ pace })} />
        <Select
          {...choice}
          w={150}
          label="Planner"
          data={Object.entries(ROUTE_METHODS).map(([value, { label }]) => ({ value, label }))}
          value={asked.method}
          onChange={(method) => ask({ method: method as RouteMethod })}
        />
      </Group>
      {fromFiles && (
        <Group gap="xs">
          <FileButton kind="pois" />
          <FileButton kind="trajectories" />
        </Group>
      )}
      {!source && <NextStep message="Choose a table of POIs and a table of visits to learn from." />}
      <Result of={listed}>
        {(all) => <Result of={route}>{(data) => <Route route={data} pois={all} />}</Result>}
      </Result>
    </Page>
  );
}
