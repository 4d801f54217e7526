import type { experimentsCalls } from '../../../shared/api/experiments.ts';
import { checkProtocol } from './protocol.ts';
import { sparsity } from './sparsity.ts';
import { sweep } from './sweeps/sweep.ts';
import type { Handlers } from '../core/job.ts';

export const handlers: Handlers<typeof experimentsCalls> = {
  'experiments.sweep': (request, job) => sweep(job, request),
  'experiments.sparsity': (request, job) => sparsity(job, request),
  'experiments.protocol': (request, job) => checkProtocol(job, request),
};
