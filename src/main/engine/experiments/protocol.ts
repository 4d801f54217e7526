// How far scores move under the choices that the paper leaves open, one at a time.
import type { ProtocolCheck } from '../../../shared/api/experiments.ts';
import type { PairChoice } from '../../../shared/api/lab.ts';
import { defaultParams, type Params } from '../../../shared/parameters/index.ts';
import { listCities } from '../../workspace/cities.ts';
import type { Job } from '../core/job.ts';
import { methodNames } from '../recommend/recommenders/index.ts';
import { methodStyles } from '../recommend/evaluate.ts';
import { scorePoint } from './sweeps/point.ts';
import { studyNotes } from '../corpus/study-notes.ts';

const { selfNeighbour, popularity, ties, average } = defaultParams;
const STANDARD = { selfNeighbour, popularity, ties, average };

const VARIANTS: [string, Partial<Params>][] = [
  ['Standard protocol', {}],
  ['User is own neighbour (LEAKY)', { selfNeighbour: true }],
  ['Popularity in the pair only', { popularity: 'pair' }],
  ['Ties by size', { ties: 'size' }],
  ['Ties by chance', { ties: 'chance' }],
  ['Means per pair', { average: 'pairs' }],
];

export async function checkProtocol(
  job: Job,
  request: { params: Params; pair?: PairChoice; methods?: string[]; measure: string },
): Promise<ProtocolCheck> {
  const { pair, measure } = request;
  const methods = methodNames(request.methods);
  const standard = { ...request.params, ...STANDARD };
  const variants = await Promise.all(
    VARIANTS.map(async ([label, params]) => {
      const { scores } = await scorePoint(job, [{ ...standard, ...params }], { pair, methods, measure });
      return {
        label,
        params,
        leaky: params.selfNeighbour === true,
        scores: Object.fromEntries(methods.map((method) => [method, scores[method].mean])),
      };
    }),
  );
  return {
    measure,
    styles: methodStyles(methods),
    variants,
    notes: studyNotes(standard, listCities(job.workspace), pair),
  };
}
