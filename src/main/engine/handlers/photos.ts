import type { photosCalls } from '../../../shared/api/photos.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof photosCalls> = {};
