// A sweep as its form has it, and as the engine and the command line take it.
import { messageOf } from '../../shared/errors.ts';
import type { ParameterName } from '../../shared/parameters/index.ts';
import { parseAxis, type Axis } from '../../shared/parameters/text.ts';

export interface TypedAxis {
  name: ParameterName;
  values: string;
}

export interface Plan {
  axes: TypedAxis[];
  seeds: number;
  random?: number;
}

/** The paper's Figure 10. */
export const FIRST_PLAN: Plan = {
  axes: [
    { name: 'ns', values: '10:100:10' },
    { name: 'metric', values: 'cosine,cityblock,euclidean,hamming' },
  ],
  seeds: 1,
};

export function readAxis({ name, values }: TypedAxis): { axis?: Axis; problem?: string } {
  try {
    return { axis: parseAxis(`${name}=${values}`) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export const planWords = ({ axes, seeds, random }: Plan): string[] => [
  ...axes.flatMap(({ name, values }) => ['--vary', `${name}=${values}`]),
  ...(seeds > 1 ? ['--seeds', String(seeds)] : []),
  ...(random ? ['--random', String(random)] : []),
];
