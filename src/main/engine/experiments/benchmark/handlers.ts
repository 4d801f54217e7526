import type { benchmarkCalls } from '../../../../shared/api/benchmark.ts';
import type { Handlers } from '../../core/job.ts';
import { benchmark } from './benchmark.ts';

export const handlers: Handlers<typeof benchmarkCalls> = {
  'benchmark.run': (request, job) => benchmark(job, request),
};
