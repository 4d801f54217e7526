import type { traveloguesCalls } from '../../../shared/api/travelogues.ts';
import { listSpots, summariseSpot } from '../../workspace/spots.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof traveloguesCalls> = {
  'travelogues.spots': (_input, { workspace }) =>
    listSpots(workspace).map((spot) => summariseSpot(workspace, spot)),
};
