// Scores along one parameter, with all the others as the controls have them.
import { Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useMemo, type ReactElement } from 'react';
import { sweepCurves } from '../../shared/figures/sweep.ts';
import type { AnyParameterName } from '../../shared/parameters/index.ts';
import { usualValues } from '../../shared/parameters/text.ts';
import { FigureView } from '../components/FigureView.tsx';
import { Result } from '../components/Result.tsx';
import { useMeasure, usePair } from '../components/TrialControls.tsx';
import { useCall } from '../engine/hooks.ts';
import { useMethods } from '../state/methods.ts';
import { useChoice } from '../state/navigation.ts';
import { setParams, useParams } from '../state/params.ts';
import { sweepable } from '../sweeps/plan.ts';
import { useKnownParameters } from '../state/known-parameters.ts';

/** The curve waits for a drag to rest, so that it never delays the scores. */
const REST_MS = 400;

function useAlong(): [AnyParameterName, (name: AnyParameterName) => void] {
  const [name, choose] = useChoice<AnyParameterName>('along', 'ns', { keep: true });
  return [name in useKnownParameters() ? name : 'ns', choose];
}

export function AlongSelect(): ReactElement {
  const [along, choose] = useAlong();
  const known = useKnownParameters();
  return (
    <Select
      label="Curve along"
      w={200}
      searchable
      allowDeselect={false}
      data={sweepable('pois', known)}
      value={along}
      onChange={(name) => choose(name!)}
    />
  );
}

export function Curve({ height, paused }: { height: number; paused: boolean }): ReactElement {
  const [name] = useAlong();
  const [pair] = usePair();
  const [methods] = useMethods();
  const [measure] = useMeasure();
  const params = useParams();
  const [rested] = useDebouncedValue(params, REST_MS);
  const known = useKnownParameters();
  const axes = [{ name, values: usualValues(name, known) }];
  const input = { params: { ...params, [name]: known[name].default }, pair, methods, measure, axes };
  const answer = useCall('experiments.sweep', input, { paused: paused || rested !== params });
  const { data } = answer;
  const marker = data && (rested[data.axes[0].name] ?? data.axes[0].parameter?.default);
  const view = useMemo(() => {
    if (!data) return null;
    const [axis] = data.axes;
    const figure = sweepCurves(data, axis, false);
    const numeric = typeof marker === 'number';
    return (
      <FigureView
        figure={numeric ? { ...figure, marker } : figure}
        height={height}
        onClick={({ point }) => setParams({ [axis.name]: axis.values[point] })}
      />
    );
  }, [data, marker, height]);
  return (
    <Result of={answer} height={height}>
      {() => view}
    </Result>
  );
}
