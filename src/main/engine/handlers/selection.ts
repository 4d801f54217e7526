import type { selectionCalls } from '../../../shared/api/selection.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof selectionCalls> = {};
