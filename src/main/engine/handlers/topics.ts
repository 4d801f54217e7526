import type { topicsCalls } from '../../../shared/api/topics.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof topicsCalls> = {};
