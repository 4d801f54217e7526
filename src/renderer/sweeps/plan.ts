// A sweep as its form has it, and as the engine and the command line take it.
import type { SweepTaskName } from '../../shared/api/experiments.ts';
import { plainText, wordingOf } from '../../shared/errors.ts';
import {
  parameterGroups,
  type AnyParameterName,
  type ParameterName,
  type ParameterTable,
} from '../../shared/parameters/index.ts';
import { MOVED_BY } from '../../shared/parameters/moving.ts';
import { ownNames } from '../../shared/parameters/own.ts';
import { parseAxis, type Axis } from '../../shared/parameters/text.ts';
import { inLabels } from '../../shared/labels.ts';
import type { Controls } from '../shell/view-definition.ts';
import { useChoice } from '../state/navigation.ts';

export interface TypedAxis {
  name: AnyParameterName;
  values: string;
}

export interface Plan {
  task: SweepTaskName;
  axes: TypedAxis[];
  seeds: number;
  random?: number;
}

/** The paper's Figure 10. */
const FIRST_PLAN: Plan = {
  task: 'pois',
  axes: [
    { name: 'ns', values: '10:100:10' },
    { name: 'metric', values: 'cosine,cityblock,euclidean,hamming' },
  ],
  seeds: 1,
};

const GROUPS: Record<SweepTaskName, (keyof typeof parameterGroups)[]> = {
  pois: ['ATCF', 'Protocol', 'Corpus filters', 'Photos'],
  matching: ['Matching'],
  selection: ['Selection'],
  routes: ['Routes'],
};

export const usePlan = (): [Plan, (plan: Plan) => void] =>
  useChoice('sweep plan', FIRST_PLAN, { keep: true });

export function useSweepControls(): Partial<Controls> {
  const [{ task }] = usePlan();
  if (task === 'pois') return {};
  const parameters = Object.keys(parameterGroups[GROUPS[task][0]]) as ParameterName[];
  return { parameters, movedBy: MOVED_BY[task], methods: undefined };
}

/** The parameters that bear on a task, as a select's options. */
export const sweepable = (
  task: SweepTaskName,
  known: ParameterTable,
): { value: AnyParameterName; label: string }[] =>
  [
    ...GROUPS[task].flatMap((group) => Object.keys(parameterGroups[group]) as AnyParameterName[]),
    ...(task === 'pois' ? ownNames(known) : []),
  ]
    .filter((name) => known[name].kind !== 'text')
    .map((name) => ({ value: name, label: `${known[name].label} (${name})` }));

export function readAxis(
  { name, values }: TypedAxis,
  known: ParameterTable,
): { axis?: Axis; problem?: string } {
  try {
    return { axis: parseAxis(`${name}=${values}`, known) };
  } catch (error) {
    return { problem: plainText(inLabels(wordingOf(error), known)) };
  }
}

export const planWords = ({ task, axes, seeds, random }: Plan): string[] => [
  ...(task === 'pois' ? [] : ['--task', task]),
  ...axes.flatMap(({ name, values }) => ['--vary', `${name}=${values}`]),
  ...(seeds > 1 ? ['--seeds', String(seeds)] : []),
  ...(random ? ['--random', String(random)] : []),
];
