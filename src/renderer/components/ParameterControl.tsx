// One parameter's control, made from its declaration.
import { Anchor, Box, Group, NativeSelect, Slider, Switch, Text, TextInput, Tooltip } from '@mantine/core';
import { memo, useState, type ReactElement } from 'react';
import type { NumberParameter, Parameter } from '../../shared/parameters/declare.ts';
import type { AnyParameterName, ParameterValue } from '../../shared/parameters/index.ts';
import { setParams, useParams } from '../state/params.ts';
import { Symbols } from './Symbols.tsx';
import { useKnownParameters } from '../state/known-parameters.ts';
import { useCorpusWords } from '../engine/hooks.ts';
import { CHECK_IN_PARAMS } from '../../shared/check-ins.ts';
import { corpusParameters } from '../../shared/parameters/corpus.ts';
import { readingsOf } from '../../shared/typed-number.ts';

interface FieldProps<Declared = Parameter> {
  parameter: Declared;
  value: unknown;
  set(value: ParameterValue): void;
}

function readTyped(parameter: Parameter, text: string): { reading?: ParameterValue; problem?: string } {
  const readings = parameter.kind === 'number' ? readingsOf(text, parameter.integer) : [text];
  const checked = readings.map((reading) => parameter.schema.safeParse(reading));
  const valid = checked.flatMap(({ data }) => data ?? []);
  if (valid.length > 1) return { problem: `could mean ${valid.join(' or ')}: type one of those` };
  return valid.length === 1 ? { reading: valid[0] } : { problem: checked[0].error!.issues[0].message };
}

/** Typed text counts once it is entered or left, and only if it is valid. */
function TypedField({ parameter, value, set }: FieldProps): ReactElement {
  const [draft, setDraft] = useState<string>();
  const numeric = parameter.kind === 'number';
  const { reading, problem } = draft === undefined ? {} : readTyped(parameter, draft);
  const commit = (): void => {
    if (reading !== undefined) set(reading);
    setDraft(undefined);
  };
  return (
    <Tooltip label={`It ${problem}.`} opened={problem !== undefined} color="red.9">
      <TextInput
        placeholder={parameter.kind === 'text' ? parameter.placeholder : undefined}
        size="xs"
        w={numeric ? 68 : undefined}
        flex="none"
        aria-label={numeric ? `${parameter.label}, exact value` : parameter.label}
        value={draft ?? String(value)}
        error={problem !== undefined}
        onChange={(event) => setDraft(event.currentTarget.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (!problem) commit();
        }}
      />
    </Tooltip>
  );
}

function NumberField({ parameter, value, set }: FieldProps<NumberParameter>): ReactElement {
  const { stops, label } = parameter;
  const gaps = stops.map((stop) => Math.abs(stop - Number(value)));
  return (
    <Group gap="xs" wrap="nowrap">
      <Slider
        flex={1}
        size="sm"
        min={0}
        max={stops.length - 1}
        label={null}
        thumbLabel={label}
        thumbValueText={String(value)}
        value={gaps.indexOf(Math.min(...gaps))}
        onChange={(stop) => set(stops[stop])}
      />
      <TypedField parameter={parameter} value={value} set={set} />
    </Group>
  );
}

function Field({ parameter, value, set }: FieldProps): ReactElement {
  if (parameter.kind === 'number') return <NumberField parameter={parameter} value={value} set={set} />;
  if (parameter.kind !== 'choice') return <TypedField parameter={parameter} value={value} set={set} />;
  const data = Object.entries(parameter.options).map(([option, label]) => ({ value: option, label }));
  return (
    <NativeSelect
      size="xs"
      aria-label={parameter.label}
      data={data}
      value={String(value)}
      onChange={(event) => set(event.currentTarget.value)}
    />
  );
}

export const ParameterControl = memo(function ParameterControl({
  name,
}: {
  name: AnyParameterName;
}): ReactElement | null {
  const declared = useKnownParameters((known) => known[name]);
  const value: unknown = useParams((params) => params[name]) ?? declared?.default;
  const say = useCorpusWords();
  // Its method has just been removed.
  if (!declared) return null;
  // Only these count or filter the corpus's own rows.
  const parameter =
    name in corpusParameters || name in CHECK_IN_PARAMS
      ? { ...declared, label: say(declared.label), unit: say(declared.unit ?? ''), help: say(declared.help) }
      : declared;
  const { label, symbol, unit, help, paper } = parameter;
  const set = (next: ParameterValue): void => setParams({ [name]: next });
  const hint = <Symbols>{`${help} (${name})`}</Symbols>;
  if (parameter.kind === 'flag') {
    return (
      <Tooltip label={hint} position="left" refProp="rootRef">
        <Switch
          label={label}
          checked={value === true}
          onChange={(event) => set(event.currentTarget.checked)}
        />
      </Tooltip>
    );
  }
  const home = paper ?? parameter.default;
  const named = parameter.kind === 'choice' ? parameter.options[String(home)].split(':')[0] : String(home);
  // A long name would push the label out of its line, so the value as --set takes it stands in.
  const shown = named.length <= 12 || label.length + named.length <= 24 ? named : home;
  const homeText = `${paper === undefined ? 'default' : 'paper'}${home === '' ? '' : `: ${shown}`}`;
  return (
    <Box>
      <Group justify="space-between" gap={4} wrap="nowrap" mb={2} align="baseline">
        <Tooltip label={hint} position="left">
          <Text size="xs" fw={500} style={{ cursor: 'help' }}>
            {symbol && (
              <Text span inherit fw={700} mr={5}>
                <Symbols>{symbol}</Symbols>
              </Text>
            )}
            {label}
            {unit && !label.toLowerCase().includes(unit.toLowerCase()) && (
              <Text span inherit c="dimmed" fw={400}>
                {' '}
                ({unit})
              </Text>
            )}
          </Text>
        </Tooltip>
        {value === home ? (
          paper !== undefined && (
            <Text size="xs" c="dimmed" flex="none">
              {homeText}
            </Text>
          )
        ) : (
          <Anchor
            component="button"
            size="xs"
            flex="none"
            aria-label={`${label}: back to ${homeText}`}
            onClick={() => set(home)}
          >
            {homeText}
          </Anchor>
        )}
      </Group>
      <Field parameter={parameter} value={value} set={set} />
    </Box>
  );
});
