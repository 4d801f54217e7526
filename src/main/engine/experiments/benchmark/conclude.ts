// From a benchmark's shards, or its one whole part, to the tested table.
import type { Benchmark, TuningPoint } from '../../../../shared/api/benchmark.ts';
import { UserError } from '../../../../shared/errors.ts';
import { describeMeasure } from '../../../../shared/measures.ts';
import { sum } from '../../../methods/math/lists.ts';
import type { Context } from '../../core/stage.ts';

/** The best on the tuning users; of equals the first, which is the defaults if they are among them. */
export function chosenPoint<Point extends TuningPoint>(points: Point[], measure: string): Point | undefined {
  const sign = describeMeasure(measure).lowerIsBetter ? -1 : 1;
  return points
    .filter(({ tuning }) => tuning !== null)
    .sort((a, b) => sign * (b.tuning! - a.tuning!) || a.index - b.index)[0];
}

export async function conclude({ work }: Context, parts: Benchmark[], seed: number): Promise<Benchmark> {
  const { heldOut, ...first } = parts[0];
  const { styles, measure } = first;
  const leftOut: Benchmark['leftOut'] = Object.assign({}, ...parts.map((part) => part.leftOut));
  const rows = Object.keys(styles)
    .filter((method) => !(method in leftOut))
    .map((method) => {
      const points = parts
        .flatMap((part) => part.points.filter((point) => point.method === method))
        .sort((a, b) => a.index - b.index);
      const chosen = chosenPoint(points, measure)!;
      return { method, points, part: parts.find((part) => part.points.includes(chosen))! };
    });
  if (rows.length === 0) {
    const [method] = Object.keys(styles);
    throw new UserError(`${styles[method].label} cannot run. ${leftOut[method]}`);
  }
  const byMethod = <Value>(read: (row: (typeof rows)[number]) => Value): Record<string, Value> =>
    Object.fromEntries(rows.map((row) => [row.method, read(row)]));
  const scores = rows.map(({ method, part }) => [
    styles[method].label,
    Float64Array.from(part.heldOut!.scores[method], (score) => score ?? NaN),
  ]);
  const { lowerIsBetter } = describeMeasure(measure);
  const design = { groups: heldOut!.groups, weights: heldOut!.weights, seed, lowerIsBetter };
  const points = rows.flatMap((row) => row.points);
  return {
    ...first,
    methods: byMethod(({ method, part, points: own }) => ({
      ...part.methods[method],
      seconds: sum(own.map(({ seconds }) => seconds)),
    })),
    intervals: byMethod(({ method, part }) => part.intervals[method]),
    comparison: await work('statistics', 'compare', [Object.fromEntries(scores), design]),
    leftOut,
    points,
    total: points.length,
  };
}
