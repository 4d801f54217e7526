import type { reproduceCalls } from '../../../shared/api/reproduce.ts';
import type { Handlers } from '../job.ts';
import { reproduce } from '../reproduce/reproduce.ts';

export const handlers: Handlers<typeof reproduceCalls> = {
  'reproduce.run': ({ params, only }, job) => reproduce(job, params, only),
};
