// How far scores move under the choices that the paper leaves open, one at a time.
import type { ProtocolCheck } from '../../../shared/api/experiments.ts';
import type { PairChoice } from '../../../shared/api/lab.ts';
import { defaultParams, type Params } from '../../../shared/parameters/index.ts';
import { listCities } from '../../workspace/cities.ts';
import { catchUserError } from '../core/catch-user-error.ts';
import type { Job } from '../core/job.ts';
import { leftOutNotes, methodNames, methodStyles } from '../recommend/recommenders/index.ts';
import { scorePoint } from './sweeps/point.ts';
import { trialNotes } from '../corpus/trial-notes.ts';

const { selfNeighbour, popularity, ties, average, skipHome, future } = defaultParams;
const STANDARD = { selfNeighbour, popularity, ties, average, skipHome, future };

/** `against` labels the row that it differs from in one thing, if not the first. */
type Variant = [label: string, params: Partial<Params>, against?: string];

const [ON_PAIRS, BY_TIME] = ['City pairs', 'Split by time'];

function variantsOf({ task, split }: Params): Variant[] {
  const unless = (isStandard: boolean, label: string, params: Partial<Params>, change: Variant): Variant[] =>
    isStandard
      ? [change]
      : [
          [label, params],
          [change[0], { ...params, ...change[1] }, label],
        ];
  return [
    ['Standard protocol', {}],
    ['User is own neighbour (LEAKY)', { selfNeighbour: true }],
    ['Popularity in the pair only', { popularity: 'pair' }],
    ['Ties by size', { ties: 'size' }],
    ['Ties by chance', { ties: 'chance' }],
    ['Means per pair', { average: 'pairs' }],
    ...unless(task === 'pairs', ON_PAIRS, { task: 'pairs' }, [
      'Pairs without the home town',
      { skipHome: true },
    ]),
    ...unless(split === 'time', BY_TIME, { split: 'time' }, [
      'By time, with the future known',
      { future: true },
    ]),
  ];
}

export async function checkProtocol(
  job: Job,
  request: { params: Params; pair?: PairChoice; methods?: string[]; measure: string },
): Promise<ProtocolCheck> {
  const { pair, measure } = request;
  const methods = methodNames(request.methods);
  const standard = { ...request.params, ...STANDARD };
  const wanted = variantsOf(standard);
  const scoring = wanted.map(([, params]) =>
    scorePoint(job, [{ ...standard, ...params }], { pair, methods, measure }),
  );
  const [first, ...points] = await Promise.all([
    scoring[0],
    ...scoring.map((point) => catchUserError(point, job)),
  ]);
  const variants = wanted.flatMap(([label, params, against], at) => {
    const point = points[at];
    if ('lacks' in point) return [];
    const scores = Object.fromEntries(
      Object.entries(point.scores).map(([method, { mean }]) => [method, mean]),
    );
    return { label, params, against, leaky: params.selfNeighbour === true, queries: point.queries, scores };
  });
  const lacking = wanted.flatMap(([label, , against], at) => {
    const point = points[at];
    const isExplained = against && !variants.some((variant) => variant.label === against);
    return 'lacks' in point && !isExplained ? `No row for “${label}”. ${point.lacks}` : [];
  });
  return {
    measure,
    styles: methodStyles(Object.keys(first.scores)),
    variants,
    notes: [
      ...trialNotes(standard, listCities(job.workspace), pair),
      ...first.notes,
      ...leftOutNotes(first.leftOut),
      ...lacking,
    ],
  };
}
