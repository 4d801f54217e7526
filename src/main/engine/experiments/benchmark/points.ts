// Which settings a method tries within its budget. They follow from the seed alone, so that shards agree on them.
import { isTuned, SHARED_GRIDS, type TuningPoint } from '../../../../shared/api/benchmark.ts';
import type { ParameterTable, Params } from '../../../../shared/parameters/index.ts';
import { isOwn, ownNames } from '../../../../shared/parameters/own.ts';
import { usualValues, type Axis } from '../../../../shared/parameters/text.ts';
import { indices } from '../../../methods/math/lists.ts';
import { Random } from '../../../methods/math/random.ts';
import { knownParameters } from '../../recommend/own-parameters.ts';
import { recommenderOf } from '../../recommend/recommenders/index.ts';
import { gridPoints } from '../sweeps/grid.ts';

export type PlannedPoint = Pick<TuningPoint, 'method' | 'index' | 'params'>;

const axesOf = (method: string, known: ParameterTable): Axis[] => [
  ...(recommenderOf(method).tunes ?? []).map((name) => ({ name, values: SHARED_GRIDS[name] })),
  ...ownNames(known, method)
    .filter((name) => isTuned(name, known))
    .map((name) => ({ name, values: usualValues(name, known) })),
];

/** A Latin hypercube: each axis's values are spread evenly over the points, in an order of its own. */
function spreadPoints(axes: Axis[], count: number, seed: number): Partial<Params>[] {
  const columns = axes.map(({ name, values }) =>
    Array.from(
      new Random(seed, 'tuning', name).shuffle(indices(count)),
      (stratum) => values[Math.floor(((stratum + 0.5) * values.length) / count)],
    ),
  );
  return Array.from({ length: count }, (_, point) =>
    Object.fromEntries(axes.map(({ name }, at) => [name, columns[at][point]])),
  );
}

/** The defaults, then other distinct points of the grid, up to `budget` in all. */
export function tuningPoints(
  axes: Axis[],
  known: ParameterTable,
  budget: number,
  seed: number,
): Partial<Params>[] {
  const defaults: Partial<Params> = Object.fromEntries(axes.map(({ name }) => [name, known[name].default]));
  const keyOf = (point: Partial<Params>): string => JSON.stringify(point);
  // Where the spread points repeat, random ones make up the budget.
  const drawn = [defaults, ...spreadPoints(axes, budget - 1, seed), ...gridPoints(axes, budget, seed)];
  const [, ...others] = [...new Map(drawn.map((point) => [keyOf(point), point])).values()].slice(0, budget);
  // In the grid's order, neighbouring points share the most work.
  const place = (point: Partial<Params>): number =>
    axes.reduce((cell, { name, values }) => cell * values.length + values.indexOf(point[name]!), 0);
  return [defaults, ...others.sort((a, b) => place(a) - place(b))];
}

/** Every method's first point, then every method's second, and so on: a run of them is a fair share of the work. */
export function planOf(
  methods: string[],
  params: Params,
  budget: number,
): { points: PlannedPoint[]; notes: string[] } {
  const known = knownParameters();
  // A parameter that the user has set is not tuned.
  const isSet = ({ name }: Axis): boolean =>
    isOwn(name) ? name in params : params[name] !== known[name].default;
  const set = new Set<string>();
  const points = methods.flatMap((method) => {
    const axes = axesOf(method, known);
    const fixed = Object.fromEntries(axes.filter(isSet).map(({ name }) => [name, params[name]]));
    for (const [name, value] of Object.entries(fixed)) set.add(`${name}=${value}`);
    return tuningPoints(
      axes.filter((axis) => !isSet(axis)),
      known,
      budget,
      params.seed,
    ).map((point, index) => ({ method, index, params: { ...point, ...fixed } }));
  });
  return {
    points: points.sort((a, b) => a.index - b.index),
    notes: set.size > 0 ? [`Set, and so not tuned: ${[...set].join(', ')}.`] : [],
  };
}
