import type { labCalls } from '../../../shared/api/lab.ts';
import { ownNames, withoutSchema } from '../../../shared/parameters/own.ts';
import type { City } from '../../workspace/cities.ts';
import { knownParameters } from './own-parameters.ts';
import { evaluate } from './evaluate.ts';
import type { Handlers } from '../core/job.ts';
import { allRecommenders, methodNames, methodStyles } from './recommenders/index.ts';
import { askedPairs, openTrial } from './trial.ts';
import { listPairs } from '../corpus/pairs.ts';

export const handlers: Handlers<typeof labCalls> = {
  async 'lab.pairs'({ params }, job) {
    const awayPairs = async (): Promise<{ source: City; target: City; users: number }[]> => {
      const { cities, queries } = await openTrial(job, params);
      return askedPairs(await job.get(queries)).map((pair) => ({
        source: cities[pair.source],
        target: cities[pair.target],
        users: pair.queries,
      }));
    };
    const pairs =
      params.task === 'away'
        ? await awayPairs()
        : (await listPairs(job, params)).pairs.map((pair) => ({ ...pair, users: pair.users.length }));
    return pairs
      .map(({ source, target, users }) => ({ source: source.key, target: target.key, users }))
      .sort((a, b) => b.users - a.users);
  },

  'lab.methods': () => methodStyles(Object.keys(allRecommenders())),

  'lab.parameters'() {
    const known = knownParameters();
    return Object.fromEntries(ownNames(known).map((name) => [name, withoutSchema(known[name])]));
  },

  'lab.evaluate': (input, job) => evaluate(job, { ...input, methods: methodNames(input.methods) }),
};
