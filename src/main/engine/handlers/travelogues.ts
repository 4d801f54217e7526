import type { traveloguesCalls } from '../../../shared/api/travelogues.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof traveloguesCalls> = {};
