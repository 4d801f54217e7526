import type { importsCalls } from '../../../shared/api/imports.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof importsCalls> = {};
