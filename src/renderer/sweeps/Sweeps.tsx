import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Sweep } from '../../shared/api/experiments.ts';
import { defaultParams } from '../../shared/parameters/index.ts';
import { formatCount } from '../../shared/wording.ts';
import { NextStep } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { Panel } from '../components/Panel.tsx';
import { PinButton } from '../components/Pin.tsx';
import { Notice, Result } from '../components/Result.tsx';
import { useStartedCall } from '../components/Started.tsx';
import { measureWords, pairWords, useAgainst, useMeasure, usePair } from '../components/TrialControls.tsx';
import { SaveRun } from '../runs/SaveRun.tsx';
import { useSpot } from '../spots/SpotSelect.tsx';
import { methodWords, useMethods } from '../state/methods.ts';
import { useParams } from '../state/params.ts';
import { planWords, readAxis, usePlan } from './plan.ts';
import { PlanForm } from './PlanForm.tsx';
import { SweepResult } from './SweepResult.tsx';
import { useKnownParameters } from '../state/known-parameters.ts';

export function Sweeps(): ReactElement {
  const params = useParams();
  const [pair] = usePair();
  const [methods] = useMethods();
  const [measure] = useMeasure();
  const [against] = useAgainst();
  const [plan, setPlan] = usePlan();
  const { started, answer, offer, toggle } = useStartedCall('experiments.sweep', 'sweep');
  const known = useKnownParameters();
  const axes = plan.axes.flatMap((axis) => readAxis(axis, known).axis ?? []);
  const points = Math.min(
    plan.random ?? Infinity,
    axes.reduce((size, { values }) => size * values.length, 1),
  );
  const spot = useSpot()[0]?.key;
  const onPois = plan.task === 'pois';
  const subject = onPois ? { pair, methods, measure, against } : { spot };
  const command = [
    'sweep',
    ...planWords(plan),
    ...(onPois
      ? [
          ...pairWords(pair),
          ...methodWords(methods),
          ...measureWords(measure),
          ...(against ? ['--against', against] : []),
        ]
      : ['--spot', spot ?? '']),
  ];
  const finished = started && answer.data && !answer.stale && answer.data.points.length === answer.data.total;
  const isValid = axes.length === plan.axes.length;
  // The controls of the varied parameters have no say.
  const varied = Object.fromEntries(axes.map(({ name }) => [name, defaultParams[name]]));
  const { isOutdated, run } = offer({ input: { ...plan, ...subject, params, axes }, command }, varied);
  return (
    <Page
      title="Sweeps"
      intro="Score a grid of parameters. Finished points are kept, so a sweep resumes where it stopped."
      command={command}
      actions={
        <>
          <PinButton<Sweep>
            name="sweep"
            current={finished ? { result: answer.data!, params: started.input.params } : undefined}
          />
          <SaveRun of={answer} />
        </>
      }
    >
      <Panel
        title="What to vary"
        actions={
          <>
            {toggle}
            <Button disabled={!isValid} onClick={run}>
              Run {formatCount(points)} points
            </Button>
          </>
        }
      >
        <PlanForm plan={plan} onChange={setPlan} />
      </Panel>
      {isOutdated && isValid && (
        <Notice action="Sweep again" onAct={run}>
          The form or the parameters have changed since the sweep below.
        </Notice>
      )}
      {started ? (
        <Result of={answer}>{(sweep) => <SweepResult sweep={sweep} />}</Result>
      ) : (
        <NextStep message="The form above is set to the paper’s Figure 10: N_s against the four metrics. Run it, or choose your own parameters. Those that you do not vary come from the controls on the right." />
      )}
    </Page>
  );
}
