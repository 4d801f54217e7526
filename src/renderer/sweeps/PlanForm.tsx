import { ActionIcon, Button, Group, NumberInput, Select, Stack, TextInput } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { SWEEP_TASKS, type SweepTaskName } from '../../shared/api/experiments.ts';
import type { AnyParameterName } from '../../shared/parameters/index.ts';
import { MOST_POINTS, usualValues } from '../../shared/parameters/text.ts';
import { BoundedNumber } from '../components/BoundedNumber.tsx';
import { MethodPicker } from '../components/MethodPicker.tsx';
import { AgainstSelect, MeasureSelect, PairSelect } from '../components/TrialControls.tsx';
import { SpotSelect } from '../spots/SpotSelect.tsx';
import { readAxis, sweepable, type Plan, type TypedAxis } from './plan.ts';
import { useKnownParameters } from '../state/known-parameters.ts';

export function PlanForm({ plan, onChange }: { plan: Plan; onChange(plan: Plan): void }): ReactElement {
  const { task, axes } = plan;
  const known = useKnownParameters();
  const usualAxis = (name: AnyParameterName): TypedAxis => ({
    name,
    values: usualValues(name, known).join(','),
  });
  const options = sweepable(task, known);
  const unused = options.filter(({ value }) => !axes.some(({ name }) => name === value));
  const setAxes = (next: TypedAxis[]): void => onChange({ ...plan, axes: next });
  return (
    <Stack gap="xs">
      {axes.map((axis, at) => (
        <Group key={at} gap="xs" align="flex-start" wrap="nowrap">
          <Select
            aria-label={`Parameter ${at + 1}`}
            w={260}
            searchable
            allowDeselect={false}
            data={options.filter((option) => option.value === axis.name || unused.includes(option))}
            value={axis.name}
            onChange={(name) => setAxes(axes.with(at, usualAxis(name!)))}
          />
          <TextInput
            aria-label={`Values of ${axis.name}`}
            flex={1}
            placeholder="A list such as 5,10,20 or a range such as 10:100:10"
            value={axis.values}
            error={readAxis(axis, known).problem}
            onChange={(event) => setAxes(axes.with(at, { ...axis, values: event.currentTarget.value }))}
          />
          <ActionIcon
            variant="default"
            size={30}
            aria-label={`Do not vary ${axis.name}`}
            disabled={axes.length === 1}
            onClick={() => setAxes(axes.toSpliced(at, 1))}
          >
            <IconX size={14} />
          </ActionIcon>
        </Group>
      ))}
      <Button
        variant="subtle"
        size="compact-xs"
        w="fit-content"
        leftSection={<IconPlus size={14} />}
        disabled={unused.length === 0}
        onClick={() => setAxes([...axes, usualAxis(unused[0].value)])}
      >
        Vary another parameter
      </Button>
      <Group gap="xs" align="flex-end">
        <Select
          label="Score"
          w={160}
          allowDeselect={false}
          data={Object.entries(SWEEP_TASKS).map(([value, label]) => ({
            value: value as SweepTaskName,
            label,
          }))}
          value={task}
          onChange={(next) =>
            onChange({ ...plan, task: next!, axes: [usualAxis(sweepable(next!, known)[0].value)] })
          }
        />
        {task === 'pois' ? (
          <>
            <MethodPicker />
            <PairSelect />
            <MeasureSelect together />
            <AgainstSelect />
          </>
        ) : (
          <SpotSelect />
        )}
        <BoundedNumber
          label="Seeds"
          min={1}
          max={100}
          value={plan.seeds}
          onChange={(seeds) => onChange({ ...plan, seeds })}
        />
        <NumberInput
          label="Random points"
          w={110}
          min={1}
          max={MOST_POINTS}
          thousandSeparator=","
          allowDecimal={false}
          placeholder="Whole grid"
          value={plan.random ?? ''}
          onChange={(random) => onChange({ ...plan, random: Number(random) || undefined })}
        />
      </Group>
    </Stack>
  );
}
