import type { experimentsCalls } from '../../../shared/api/experiments.ts';
import { checkProtocol } from '../experiments/protocol.ts';
import { sparsity } from '../experiments/sparsity.ts';
import { sweep } from '../experiments/sweep.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof experimentsCalls> = {
  'experiments.sweep': (request, job) => sweep(job, request),
  'experiments.sparsity': (request, job) => sparsity(job, request),
  'experiments.protocol': (request, job) => checkProtocol(job, request),
};
