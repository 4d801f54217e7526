import { Accordion, Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { openingParams } from '../../shared/check-ins.ts';
import { changedParams, parameterGroups, type AnyParameterName } from '../../shared/parameters/index.ts';
import { isIdle } from '../../shared/parameters/moving.ts';
import { isOwn, ownNames } from '../../shared/parameters/own.ts';
import { ParameterControl } from '../components/ParameterControl.tsx';
import { useWorkspace } from '../engine/hooks.ts';
import { useKnownParameters } from '../state/known-parameters.ts';
import { useMethods } from '../state/methods.ts';
import { useWantedControls } from '../state/navigation.ts';
import { setParams, useParams } from '../state/params.ts';
import type { View } from './view-definition.ts';

interface Arrangement {
  all: AnyParameterName[];
  first: AnyParameterName[];
  folded: [title: string, names: AnyParameterName[]][];
}

function useArrangement(view: View): Arrangement {
  const { parameters, movedBy = [], methods, assumes } = { ...view, ...view.useControls?.() };
  const known = useKnownParameters();
  const [picked] = useMethods();
  const { checkIns } = useWorkspace();
  const wanted = useWantedControls();
  const ofPicked = methods === 'picked' ? picked.flatMap((method) => ownNames(known, method)) : [];
  const usual = [...parameters, ...ofPicked];
  const all = [...new Set([...wanted, ...usual, ...movedBy, ...(methods === 'all' ? ownNames(known) : [])])];
  const idle = useParams(
    useShallow((params) => all.filter((name) => isIdle(name, { ...params, ...assumes }, checkIns))),
  );
  const first = all.filter((name) => wanted.includes(name) || (usual.includes(name) && !idle.includes(name)));
  const rest = all.filter((name) => !first.includes(name) && !idle.includes(name));
  const folded: Arrangement['folded'] = [
    ...Object.entries(parameterGroups).map(([group, declared]): Arrangement['folded'][number] => [
      first.some((name) => name in declared) ? `More: ${group}` : group,
      rest.filter((name) => name in declared),
    ]),
    ['Methods’ own', rest.filter(isOwn)],
    ['No effect at these settings', idle.filter((name) => !first.includes(name))],
  ];
  return { all, first, folded: folded.filter(([, names]) => names.length > 0) };
}

/** The view's own controls, then by group the others that move it. It needs a key for each view. */
export function ParameterPanel({ view }: { view: View }): ReactElement {
  const { all, first, folded } = useArrangement(view);
  const opening = openingParams(useWorkspace().checkIns);
  const changed = useParams(
    useShallow((params) => {
      const changes = changedParams(params, opening);
      return all.filter((name) => name in changes);
    }),
  );
  const [opened, setOpened] = useState<string | null>(null);
  const reset = (): void => setParams(Object.fromEntries(changed.map((name) => [name, null])));
  return (
    <>
      <Stack gap="sm" p="sm">
        <Group justify="space-between" h={22}>
          <Text size="xs" fw={600} c="dimmed">
            Parameters
          </Text>
          {changed.length > 0 && (
            <Button size="compact-xs" variant="subtle" onClick={reset}>
              Reset all
            </Button>
          )}
        </Group>
        {first.map((name) => (
          <ParameterControl key={name} name={name} />
        ))}
      </Stack>
      <Accordion
        value={opened}
        onChange={setOpened}
        transitionDuration={0}
        styles={{ label: { padding: '6px 0' }, control: { padding: '0 12px' }, content: { padding: 12 } }}
      >
        {folded.map(([title, names]) => {
          const changedHere = names.filter((name) => changed.includes(name)).length;
          return (
            <Accordion.Item key={title} value={title}>
              <Accordion.Control>
                <Text span size="xs">
                  {title}
                </Text>
                {changedHere > 0 && (
                  <Badge ml="xs" size="xs" tt="none">
                    {changedHere} changed
                  </Badge>
                )}
              </Accordion.Control>
              <Accordion.Panel>
                <Stack gap="sm">
                  {opened === title && names.map((name) => <ParameterControl key={name} name={name} />)}
                </Stack>
              </Accordion.Panel>
            </Accordion.Item>
          );
        })}
      </Accordion>
    </>
  );
}
