import type { routesCalls } from '../../../shared/api/routes.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof routesCalls> = {};
