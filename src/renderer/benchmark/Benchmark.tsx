import { Button, Checkbox, Group, Select } from '@mantine/core';
import type { ReactElement } from 'react';
import {
  BENCHMARK_MEASURE,
  BENCHMARK_PARAMS,
  isTuned,
  MOST_BUDGET,
  USUAL_BUDGET,
} from '../../shared/api/benchmark.ts';
import { wordsFor } from '../../shared/experiments.ts';
import {
  changedParams,
  defaultParams,
  type AnyParameterName,
  type Params,
} from '../../shared/parameters/index.ts';
import { protocolParameters } from '../../shared/parameters/protocol.ts';
import { describeChanges } from '../../shared/provenance.ts';
import { BoundedNumber } from '../components/BoundedNumber.tsx';
import { MethodPicker } from '../components/MethodPicker.tsx';
import { NeedsPhotos, NextStep } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { Panel } from '../components/Panel.tsx';
import { Notice, Result } from '../components/Result.tsx';
import { useStartedCall } from '../components/Started.tsx';
import { MeasureSelect } from '../components/TrialControls.tsx';
import { useCall } from '../engine/hooks.ts';
import { SaveRun } from '../runs/SaveRun.tsx';
import { useKnownParameters } from '../state/known-parameters.ts';
import { useMethodChoice } from '../state/methods.ts';
import { useChoice } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { BenchmarkResult } from './BenchmarkResult.tsx';

interface Plan extends Pick<Params, 'task' | 'split'> {
  measure: string;
  budget: number;
  /** The tuned parameters whose controls have been moved stay where they are. */
  keepsMoved: boolean;
}

const FIRST_PLAN: Plan = {
  ...BENCHMARK_PARAMS,
  measure: BENCHMARK_MEASURE,
  budget: USUAL_BUDGET,
  keepsMoved: false,
};

const usePlan = (): [Plan, (plan: Plan) => void] => useChoice('benchmark plan', FIRST_PLAN, { keep: true });

export function useBenchmarkProtocol(): Partial<Params> {
  const [{ task, split }] = usePlan();
  return { task, split };
}

export function Benchmark(): ReactElement {
  const controls = useParams();
  const known = useKnownParameters();
  const [plan, setPlan] = usePlan();
  const all = Object.keys(useCall('lab.methods', {}).data ?? {});
  const [methods, chooseMethods] = useMethodChoice('benchmark methods', all);
  const { started, answer, offer, toggle } = useStartedCall('benchmark.run', 'benchmark');
  const { task, split, measure, budget, keepsMoved } = plan;
  const changes = Object.entries(changedParams(controls));
  const moved = changes.filter(([name]) => isTuned(name as AnyParameterName, known));
  const params: Params = {
    ...defaultParams,
    ...Object.fromEntries(changes.filter((change) => keepsMoved || !moved.includes(change))),
    task,
    split,
  };
  const input = { params, methods, measure, budget };
  const command = wordsFor('benchmark.run', input)!;
  const { isOutdated, run } = offer({ input, command });
  return (
    <Page
      title="Benchmark"
      intro="Every method is tuned on half of the users, with the same budget, and scored on the others."
      command={command}
      params={params}
      actions={<SaveRun of={answer} />}
    >
      <NeedsPhotos>
        <Panel
          title="What to compare"
          actions={
            <>
              {toggle}
              <Button disabled={methods.length === 0} onClick={run}>
                Run the benchmark
              </Button>
            </>
          }
        >
          <Group gap="xs" align="flex-end">
            <MethodPicker choice={[methods, chooseMethods]} />
            {(['task', 'split'] as const).map((name) => (
              <Select
                key={name}
                label={protocolParameters[name].label}
                w={140}
                allowDeselect={false}
                data={Object.entries(protocolParameters[name].options).map(([value, label]) => ({
                  value,
                  label,
                }))}
                value={plan[name]}
                onChange={(value) => setPlan({ ...plan, [name]: value })}
              />
            ))}
            <MeasureSelect choice={[measure, (next) => setPlan({ ...plan, measure: next })]} />
            <BoundedNumber
              label="Settings each"
              min={1}
              max={MOST_BUDGET}
              value={budget}
              onChange={(next) => setPlan({ ...plan, budget: next })}
            />
          </Group>
          {moved.length > 0 && (
            <Checkbox
              mt="xs"
              label={`Do not tune what the controls set: ${describeChanges(Object.fromEntries(moved))}`}
              checked={keepsMoved}
              onChange={() => setPlan({ ...plan, keepsMoved: !keepsMoved })}
            />
          )}
        </Panel>
        {isOutdated && methods.length > 0 && (
          <Notice action="Run again" onAct={run}>
            The form or the parameters have changed since the benchmark below.
          </Notice>
        )}
        {started ? (
          <Result of={answer}>{(benchmark) => <BenchmarkResult benchmark={benchmark} />}</Result>
        ) : (
          <NextStep message="Run it, and each method’s row appears as it is done. Finished settings are kept, so a benchmark resumes where it stopped." />
        )}
      </NeedsPhotos>
    </Page>
  );
}
