import type { reproduceCalls } from '../../../../shared/api/reproduce.ts';
import type { Handlers } from '../../core/job.ts';
import { reproduce } from './reproduce.ts';

export const handlers: Handlers<typeof reproduceCalls> = {
  'reproduce.run': ({ params, only }, job) => reproduce(job, params, only),
};
