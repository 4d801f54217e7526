// The points of a sweep: a whole grid or a random sample of it, and one shard's part.
import { param, UserError, worded } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { isOwn, withoutSchema } from '../../../../shared/parameters/own.ts';
import { checkValue, MOST_POINTS, type Axis } from '../../../../shared/parameters/text.ts';
import { Random } from '../../../methods/math/random.ts';
import { knownParameters } from '../../recommend/own-parameters.ts';

export function checkedAxes(axes: Axis[]): Axis[] {
  const known = knownParameters();
  return axes.map(({ name, values }, at) => {
    if (axes.findIndex((axis) => axis.name === name) !== at)
      throw new UserError(worded`${param(name)} is varied twice.`);
    for (const value of values) checkValue(known, name, value);
    return { name, values, ...(isOwn(name) && { parameter: withoutSchema(known[name]) }) };
  });
}

/** The last axis moves fastest. */
export function gridPoints(axes: Axis[], sample: number | undefined, seed: number): Partial<Params>[] {
  const size = axes.reduce((product, { values }) => product * values.length, 1);
  const count = Math.min(sample ?? size, size);
  if (count > MOST_POINTS)
    throw new UserError(
      `The grid has ${size} points, and the limit is ${MOST_POINTS}. Try a random sample of it.`,
    );
  const random = new Random(seed, 'search');
  const cells = new Set<number>();
  while (cells.size < count) {
    cells.add(
      count === size
        ? cells.size
        : axes.reduce((cell, { values }) => cell * values.length + random.below(values.length), 0),
    );
  }
  return [...cells]
    .sort((a, b) => a - b)
    .map((cell) => {
      let stride = size;
      return Object.fromEntries(
        axes.map(({ name, values }) => [
          name,
          values[Math.floor(cell / (stride /= values.length)) % values.length],
        ]),
      );
    });
}

/** Neighbouring points share the most stages, so a shard takes a run of them. */
export function shardRange(total: number, { index, count } = { index: 1, count: 1 }): [number, number] {
  if (index > count) throw new UserError(`There is no shard ${index} of ${count}. They are numbered from 1.`);
  return [Math.floor(((index - 1) * total) / count), Math.floor((index * total) / count)];
}
