// Scores along one parameter, with all the others as the controls have them.
import { Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useMemo, type ReactElement } from 'react';
import { asDifferences, sweepCurves } from '../../shared/figures/sweep.ts';
import type { AnyParameterName } from '../../shared/parameters/index.ts';
import { usualValues } from '../../shared/parameters/text.ts';
import { FigureView } from '../components/FigureView.tsx';
import { Result } from '../components/Result.tsx';
import { useAgainst, useMeasure, usePair } from '../components/TrialControls.tsx';
import { useCall, type Answer } from '../engine/hooks.ts';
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
      w={170}
      comboboxProps={{ width: 320, position: 'bottom-start', keepMounted: false }}
      searchable
      allowDeselect={false}
      data={sweepable('pois', known)}
      value={along}
      onChange={(name) => choose(name!)}
    />
  );
}

interface CurveProps {
  height: number;
  /** The scores at the controls' own values, which come first. */
  after: Answer<unknown>;
}

export function Curve({ height, after }: CurveProps): ReactElement {
  const [name] = useAlong();
  const [pair] = usePair();
  const [methods] = useMethods();
  const [measure] = useMeasure();
  const [against] = useAgainst();
  const params = useParams();
  const [rested] = useDebouncedValue(params, REST_MS);
  const known = useKnownParameters();
  const axes = [{ name, values: usualValues(name, known) }];
  const input = { params: { ...params, [name]: known[name].default }, pair, methods, measure, against, axes };
  const waits = after.running || rested !== params;
  const own = useCall('experiments.sweep', input, { paused: waits || after.error !== null });
  const answer = { ...own, running: own.running || (waits && (own.borrowed || !own.data)) };
  const { data } = answer;
  const marker = data && (rested[data.axes[0].name] ?? data.axes[0].parameter?.default);
  const view = useMemo(() => {
    if (!data) return null;
    const [axis] = data.axes;
    const figure = sweepCurves(
      asDifferences(data),
      axis,
      data.points.some(({ differences }) => differences),
    );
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
