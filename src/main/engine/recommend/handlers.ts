import type { labCalls } from '../../../shared/api/lab.ts';
import { ownNames, withoutSchema } from '../../../shared/parameters/own.ts';
import { knownParameters } from './own-parameters.ts';
import { evaluate, methodStyles } from './evaluate.ts';
import type { Handlers } from '../core/job.ts';
import { methodNames } from './recommenders/index.ts';
import { openStudy } from './study.ts';
import { listPairs } from '../corpus/pairs.ts';

export const handlers: Handlers<typeof labCalls> = {
  async 'lab.pairs'({ params }, job) {
    const { pairs } = await listPairs(job, params);
    return pairs
      .map(({ source, target, users }) => ({ source: source.key, target: target.key, users: users.length }))
      .sort((a, b) => b.users - a.users);
  },

  'lab.methods': () => methodStyles(methodNames()),

  'lab.parameters'() {
    const known = knownParameters();
    return Object.fromEntries(ownNames(known).map((name) => [name, withoutSchema(known[name])]));
  },

  async 'lab.evaluate'(input, job) {
    const methods = methodNames(input.methods);
    return evaluate(job, await openStudy(job, input.params, input.pair), { ...input, methods });
  },
};
