import type { corpusCalls } from '../../../shared/api/corpus.ts';
import { summariseCorpus } from './census.ts';
import type { Handlers } from '../core/job.ts';

export const handlers: Handlers<typeof corpusCalls> = {
  'corpus.summary': ({ params }, job) => summariseCorpus(job, params),
};
