import { Button, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import type { SpotDetails } from '../../shared/api/travelogues.ts';
import { attractionsTable } from '../../shared/figures/spots.ts';
import { MapView } from '../components/map/MapView.tsx';
import { NextStep } from '../components/NextStep.tsx';
import { Panel } from '../components/Panel.tsx';
import { TableView } from '../components/TableView.tsx';
import { useChoice } from '../state/navigation.ts';

export function Overview({ spot }: { spot: SpotDetails }): ReactElement {
  const [, setTab] = useChoice('spots.tab', '');
  const points = spot.sights.flatMap(({ name, lat, lon }) =>
    lat === null || lon === null ? [] : { lat, lon, label: name },
  );
  return (
    <Stack gap="sm">
      {spot.attractions > 0 ? (
        <TableView table={attractionsTable(spot)} maxHeight={380} />
      ) : (
        <NextStep message="This spot has no attractions to look for in its travelogues. Add a table with a column of names, and optionally aliases, lat and lon.">
          <Button onClick={() => setTab('import')}>Import a list</Button>
        </NextStep>
      )}
      {spot.travelogues > 0 && <TableView table={spot.contextTable} />}
      {points.length > 0 && (
        <Panel title="Map">
          <MapView label={`Attractions of ${spot.name}`} height={320} points={points} />
        </Panel>
      )}
    </Stack>
  );
}
