import type { corpusCalls } from '../../../shared/api/corpus.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof corpusCalls> = {};
