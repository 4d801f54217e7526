// The choices that every experiment on city pairs shares: which pair, and which measure.
import { Select } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { PairChoice } from '../../shared/api/lab.ts';
import { describeMeasure, measureTitle, USUAL_MEASURES } from '../../shared/measures.ts';
import { counted } from '../../shared/wording.ts';
import { useCall, useWorkspace } from '../engine/hooks.ts';
import { useMethods } from '../state/methods.ts';
import { useChoice } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { useNames } from '../state/names.ts';

const ALL = 'all';
const keyOf = ({ source, target }: PairChoice): string => JSON.stringify([source, target]);

/** Undefined means all pairs. */
export function usePair(): [PairChoice | undefined, (pair: PairChoice | undefined) => void] {
  const { cities } = useWorkspace();
  const [pair, choose] = useChoice<PairChoice | undefined>('pair', undefined, { keep: true });
  const exists = pair && [pair.source, pair.target].every((key) => cities.some((city) => city.key === key));
  return [exists ? pair : undefined, choose];
}

export const pairWords = (pair?: PairChoice): string[] =>
  pair ? ['--from', pair.source, '--to', pair.target] : [];

export function PairSelect(): ReactElement {
  const [pair, choose] = usePair();
  const [opened, setOpened] = useState(false);
  // The list follows the controls only while it is open, so that dragging one costs no call and no render here.
  const params = useParams((all) => (opened ? all : null));
  const { data = [] } = useCall('lab.pairs', params && { params });
  const nameOf = useNames();
  const labelOf = ({ source, target }: PairChoice): string =>
    `${nameOf('city', source)} → ${nameOf('city', target)}`;
  const labels = new Map([
    [ALL, 'All pairs'],
    ...data.map((each) => [keyOf(each), `${labelOf(each)} (${counted(each.users, 'user')})`] as const),
  ]);
  if (pair && !labels.has(keyOf(pair))) labels.set(keyOf(pair), labelOf(pair));
  return (
    <Select
      label="City pair"
      w={190}
      comboboxProps={{ width: 340, position: 'bottom-start', keepMounted: false }}
      allowDeselect={false}
      data={[...labels].map(([value, label]) => ({ value, label }))}
      value={pair ? keyOf(pair) : ALL}
      onDropdownOpen={() => setOpened(true)}
      onDropdownClose={() => setOpened(false)}
      onChange={(key) => {
        const [source, target] = key === ALL ? [] : JSON.parse(key!);
        choose(source === undefined ? undefined : { source, target });
      }}
    />
  );
}

export const useMeasure = (): [string, (measure: string) => void] =>
  useChoice('measure', 'map', { keep: true });

export const measureWords = (measure: string): string[] => (measure === 'map' ? [] : ['--measure', measure]);

interface MeasureSelectProps {
  /** Also offer those that belong to all the lists together. */
  together?: boolean;
  /** Without it, the measure that the experiment views share. */
  choice?: ReturnType<typeof useMeasure>;
}

export function MeasureSelect({ together, choice }: MeasureSelectProps): ReactElement {
  const shared = useMeasure();
  const [measure, choose] = choice ?? shared;
  const offered = USUAL_MEASURES.filter(
    (name) => together || name === measure || !describeMeasure(name).together,
  );
  return (
    <Select
      label="Measure"
      w={150}
      allowDeselect={false}
      comboboxProps={{ width: 240, keepMounted: false }}
      data={offered.map((value) => ({ value, label: measureTitle(value) }))}
      value={measure}
      onChange={(value) => choose(value!)}
    />
  );
}

/** The method that curves are drawn as differences from, while it is among those picked. */
export function useAgainst(): [string | undefined, (method: string | undefined) => void] {
  const [against, choose] = useChoice<string | undefined>('against', undefined, { keep: true });
  const [methods] = useMethods();
  return [methods.find((method) => method === against), choose];
}

export function AgainstSelect(): ReactElement {
  const [against, choose] = useAgainst();
  const [methods] = useMethods();
  const { data: known } = useCall('lab.methods', {});
  return (
    <Select
      label="Difference from"
      w={112}
      allowDeselect={false}
      data={[
        { value: '', label: 'None' },
        ...methods.map((value) => ({ value, label: known?.[value]?.label ?? value })),
      ]}
      value={against ?? ''}
      onChange={(method) => choose(method || undefined)}
    />
  );
}
