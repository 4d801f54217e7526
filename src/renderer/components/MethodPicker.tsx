import { Button, Checkbox, Group, InputBase, Popover, Stack, Text } from '@mantine/core';
import { IconSelector } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { OPENING_METHODS } from '../../shared/api/lab.ts';
import { useCall } from '../engine/hooks.ts';
import { useMethods, type MethodChoice } from '../state/methods.ts';
import { AddedMethods } from './AddedMethods.tsx';
import { Swatch } from './FigureView.tsx';
import { Symbols } from './Symbols.tsx';

const MOST_NAMED = 2;

/** Without `choice`, it picks the methods that the experiment views share. */
export function MethodPicker({ choice }: { choice?: MethodChoice }): ReactElement {
  const shared = useMethods();
  const [methods, choose] = choice ?? shared;
  const { data: known = {} } = useCall('lab.methods', {});
  const all = Object.keys(known);
  const summary =
    methods.length <= MOST_NAMED
      ? methods.map((name) => known[name]?.label).join(', ')
      : `${methods.length} of ${all.length}`;
  return (
    <Popover position="bottom-start" shadow="md" width={460} trapFocus returnFocus>
      <Popover.Target>
        <InputBase
          component="button"
          type="button"
          size="xs"
          w={130}
          label="Methods"
          pointer
          rightSection={<IconSelector size={14} />}
          rightSectionPointerEvents="none"
        >
          <Text inherit truncate>
            {summary}
          </Text>
        </InputBase>
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <Group gap="xs" mb="xs">
          <Button variant="default" size="compact-xs" onClick={() => choose(OPENING_METHODS)}>
            The paper’s, with Kindred
          </Button>
          <Button variant="default" size="compact-xs" onClick={() => choose(all)}>
            All
          </Button>
        </Group>
        <Stack gap={6} mah="45vh" style={{ overflowY: 'auto' }}>
          {Object.entries(known).map(([name, { label, description, colour, dashed }]) => (
            <Checkbox
              key={name}
              checked={methods.includes(name)}
              disabled={methods.length === 1 && methods[0] === name}
              onChange={() => choose(all.filter((each) => methods.includes(each) !== (each === name)))}
              label={
                <>
                  <Swatch colour={colour} dashed={dashed} />
                  {label}
                </>
              }
              description={<Symbols>{description}</Symbols>}
              styles={{ description: { marginTop: 0 } }}
            />
          ))}
        </Stack>
        <AddedMethods />
      </Popover.Dropdown>
    </Popover>
  );
}
