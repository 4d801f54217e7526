import type { traveloguesCalls } from '../../../shared/api/travelogues.ts';
import { UserError } from '../../../shared/errors.ts';
import { isSynthetic } from '../../workspace/settings.ts';
import { removeSpotImport } from '../../workspace/spot-imports.ts';
import { findSpot, listSpots, setHemisphere, summariseSpot } from '../../workspace/spots.ts';
import { readTravelogues, searchTravelogues } from '../../workspace/travelogues.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Handlers } from '../job.ts';
import { spotDetails, travelogueInFull } from '../spots/browse.ts';

function refuseInDemo(workspace: Workspace): void {
  if (isSynthetic(workspace))
    throw new UserError(
      'This workspace is the synthetic demo, whose data cannot be changed. Use a workspace of your own.',
    );
}

export const handlers: Handlers<typeof traveloguesCalls> = {
  'travelogues.spots': (_input, { workspace }) =>
    listSpots(workspace).map((spot) => summariseSpot(workspace, spot)),

  'travelogues.spot': ({ spot }, job) => spotDetails(job, findSpot(job.workspace, spot)),

  'travelogues.import'(request, { workspace, work, progress }) {
    refuseInDemo(workspace);
    const onProgress = (fraction?: number): void => progress(`Importing into ${request.spot}`, fraction);
    onProgress();
    return work('routes', 'importSpot', { ...request, file: workspace.name }, { onProgress });
  },

  'travelogues.remove'(input, { workspace }) {
    refuseInDemo(workspace);
    removeSpotImport(workspace, findSpot(workspace, input.spot), input.import);
    return null;
  },

  'travelogues.setHemisphere'({ spot, southern }, { workspace }) {
    refuseInDemo(workspace);
    setHemisphere(workspace, findSpot(workspace, spot).id, southern);
    return null;
  },

  'travelogues.list'({ search, skip, take, ...input }, { workspace }) {
    const spot = findSpot(workspace, input.spot);
    const ids = searchTravelogues(workspace, spot.id, search);
    const travelogues = readTravelogues(workspace, spot, ids.slice(skip, skip + take)).map(
      ({ text, ...heading }) => ({
        ...heading,
        title: heading.title || text.slice(0, 60).replaceAll('\n', ' ') || heading.sourceId,
      }),
    );
    return { total: ids.length, travelogues };
  },

  'travelogues.read': ({ spot, id }, job) => travelogueInFull(job, findSpot(job.workspace, spot), id),
};
