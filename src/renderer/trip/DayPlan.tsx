import { Alert, Button, Group, Menu, Pill, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconCircleCheck, IconCircleDashed, IconDownload } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { TRIP_FORMATS, type Evidence, type TripPlan } from '../../shared/api/trip.ts';
import { mentioned } from '../../shared/errors.ts';
import { describeChange, timeRemark, tripWords } from '../../shared/figures/trip.ts';
import { describeTotals } from '../../shared/itinerary.ts';
import type { ModeProps } from '../components/modes.tsx';
import { NeedsPhotos } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { Panel } from '../components/Panel.tsx';
import { pickPaths } from '../components/PathPicker.tsx';
import { Notice, Result } from '../components/Result.tsx';
import { useAction, useCall } from '../engine/hooks.ts';
import { useAddedMethods } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { StopList } from './StopList.tsx';
import { TripMap } from './TripMap.tsx';
import { useTrip, type Trip } from './use-trip.ts';
import { Wishes } from './Wishes.tsx';

function TakeAlong({ trip: { request, plan }, disabled }: { trip: Trip; disabled: boolean }): ReactElement {
  const params = useParams();
  const save = useAction('trip.export');
  async function saveAs(format: string): Promise<void> {
    const name = `A day in ${plan.data!.city.replaceAll(/[\\/:]/g, ' ')}.${format}`;
    const files = await pickPaths({ title: 'Save the trip', kind: 'save', name, extensions: [format] });
    const written = files.length > 0 && (await save.run({ ...request, params, files }));
    if (written) notifications.show({ message: `Saved ${written[0]}` });
  }
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button leftSection={<IconDownload size={14} />} disabled={disabled} loading={save.running}>
          Take it along
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(TRIP_FORMATS).map(([format, label]) => (
          <Menu.Item key={format} onClick={() => saveAs(format)}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

function Grounds({ evidence, trip: { request, wish } }: { evidence: Evidence[]; trip: Trip }): ReactElement {
  const { data: methods = {} } = useCall('lab.methods', {});
  // A user's command gives no answer at once.
  const added = useAddedMethods();
  return (
    <Panel
      title="What this plan rests on"
      actions={
        <Select
          aria-label="Recommender"
          w={150}
          allowDeselect={false}
          data={Object.entries(methods)
            .filter(([name]) => !added.includes(name))
            .map(([value, { label }]) => ({ value, label }))}
          value={request.ranker}
          onChange={(ranker) => wish({ ranker: ranker! })}
        />
      }
    >
      {evidence.map(({ about, used, text }) => (
        <Group key={about} gap={6} mt={4} wrap="nowrap" align="flex-start">
          {used ? (
            <IconCircleCheck size={16} color="var(--mantine-color-teal-7)" style={{ flex: 'none' }} />
          ) : (
            <IconCircleDashed size={16} color="var(--mantine-color-dimmed)" style={{ flex: 'none' }} />
          )}
          <Text size="xs">
            <b>{about}.</b> {text}
          </Text>
        </Group>
      ))}
    </Panel>
  );
}

/** What the last change did to the stops. */
function useChange(plan: TripPlan): string {
  const [last, setLast] = useState({ plan, change: '' });
  // Any change to the workspace fetches the same plan again.
  const stopsOf = ({ stops }: TripPlan): string => stops.map(({ key, done }) => `${key} ${done}`).join();
  if (stopsOf(plan) !== stopsOf(last.plan))
    setLast({ plan, change: plan.cityKey === last.plan.cityKey ? describeChange(last.plan, plan) : '' });
  return last.change;
}

function Day({ plan, trip }: { plan: TripPlan; trip: Trip }): ReactElement {
  const [selected, setSelected] = useState<string>();
  const dropped = [...plan.stops, ...plan.others].filter((place) => trip.isMarked(place, 'dropped'));
  const remark = timeRemark(plan);
  const change = useChange(plan);
  function select(id: string): void {
    setSelected(id);
    document.getElementById(`trip-stop-${id}`)?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <SimpleGrid cols={2} spacing="sm" style={{ alignItems: 'start' }}>
      <Panel
        title={`A day in ${plan.city}`}
        actions={
          <Text size="xs" c="dimmed" role="status">
            {describeTotals(plan.stops)}
          </Text>
        }
      >
        {remark && (
          <Alert color={plan.spareMinutes < 0 ? 'orange' : 'gray'} py={6} mb="xs">
            {remark}
          </Alert>
        )}
        <StopList plan={plan} trip={trip} selected={selected} />
        {dropped.length > 0 && (
          <Group gap={6}>
            <Text size="xs" c="dimmed">
              Dropped
            </Text>
            {dropped.map((place) => (
              <Pill
                key={place.key}
                withRemoveButton
                removeButtonProps={{
                  'aria-label': `Bring back ${place.name}`,
                  'aria-hidden': false,
                  tabIndex: 0,
                }}
                onRemove={() => trip.mark(place, 'dropped', false)}
              >
                {place.name}
              </Pill>
            ))}
          </Group>
        )}
      </Panel>
      <Stack gap="sm" pos="sticky" top={56}>
        {change && <Alert py={6}>{change}</Alert>}
        <TripMap plan={plan} trip={trip} selected={selected} onSelect={select} />
        <Grounds evidence={plan.evidence} trip={trip} />
      </Stack>
    </SimpleGrid>
  );
}

export function DayPlan({ modes }: ModeProps): ReactElement {
  const trip = useTrip();
  const { plan, marks } = trip;
  const lost = marks.find(({ place }) => mentioned(plan.error, 'poi').includes(place));
  return (
    <Page
      title="Trip"
      intro="A day planned for you from where others went."
      command={tripWords(trip.request)}
      actions={
        <>
          {marks.length > 0 && (
            <Button variant="subtle" onClick={trip.startOver}>
              Start over
            </Button>
          )}
          <TakeAlong trip={trip} disabled={!plan.data?.stops.length || plan.error !== null} />
          {modes}
        </>
      }
    >
      <NeedsPhotos>
        <Wishes trip={trip} />
        {trip.undoStartOver && (
          <Notice action="Undo" onAct={trip.undoStartOver}>
            Your start, ticks, pins and drops in this city are cleared.
          </Notice>
        )}
        {lost ? (
          <Notice action="Plan without it" onAct={() => trip.unmark({ places: [lost.place] })}>
            You marked “{lost.name}”, which is no POI with these parameters.
          </Notice>
        ) : (
          <Result of={plan}>{(data) => <Day plan={data} trip={trip} />}</Result>
        )}
      </NeedsPhotos>
    </Page>
  );
}
