import { Accordion, Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { changedParams, parameterGroups, type AnyParameterName } from '../../shared/parameters/index.ts';
import { ownNames } from '../../shared/parameters/own.ts';
import { ParameterControl } from '../components/ParameterControl.tsx';
import { replaceParams, useParams } from '../state/params.ts';
import { useKnownParameters } from '../state/known-parameters.ts';
import { openingParams } from '../../shared/check-ins.ts';
import { useWorkspace } from '../engine/hooks.ts';

/** The view's own controls, then all the others by group. */
export function ParameterPanel({ names }: { names: AnyParameterName[] }): ReactElement {
  const opening = openingParams(useWorkspace().checkIns);
  const changed = useParams((params) => Object.keys(changedParams(params, opening)).join())
    .split(',')
    .filter(Boolean);
  const [opened, setOpened] = useState<string | null>(null);
  const groups = [
    ...Object.entries(parameterGroups).map(([group, declared]) => ({
      group,
      all: Object.keys(declared) as AnyParameterName[],
    })),
    { group: 'Methods’ own', all: ownNames(useKnownParameters()) },
  ];
  return (
    <>
      <Stack gap="sm" p="sm">
        <Group justify="space-between" h={22}>
          <Text size="xs" fw={600} c="dimmed">
            Parameters
          </Text>
          {changed.length > 0 && (
            <Button size="compact-xs" variant="subtle" onClick={() => replaceParams({})}>
              Reset all
            </Button>
          )}
        </Group>
        {names.map((name) => (
          <ParameterControl key={name} name={name} />
        ))}
      </Stack>
      <Accordion
        value={opened}
        onChange={setOpened}
        transitionDuration={0}
        styles={{ label: { padding: '6px 0' }, control: { padding: '0 12px' }, content: { padding: 12 } }}
      >
        {groups.map(({ group, all }) => {
          const others = all.filter((name) => !names.includes(name));
          const changedHere = others.filter((name) => changed.includes(name)).length;
          if (others.length === 0) return null;
          return (
            <Accordion.Item key={group} value={group}>
              <Accordion.Control>
                <Text span size="xs">
                  {others.length < all.length ? `More: ${group}` : group}
                </Text>
                {changedHere > 0 && (
                  <Badge ml="xs" size="xs" tt="none">
                    {changedHere} changed
                  </Badge>
                )}
              </Accordion.Control>
              <Accordion.Panel>
                <Stack gap="sm">
                  {opened === group && others.map((name) => <ParameterControl key={name} name={name} />)}
                </Stack>
              </Accordion.Panel>
            </Accordion.Item>
          );
        })}
      </Accordion>
    </>
  );
}
