import type { traveloguesCalls } from '../../../../shared/api/travelogues.ts';
import { UserError } from '../../../../shared/errors.ts';
import { refuseSynthetic } from '../../../workspace/edit-corpus.ts';
import { listSpotImports } from '../../../workspace/spot-imports.ts';
import { findSpot, listSpots, setHemisphere, summariseSpot, renameSpot } from '../../../workspace/spots.ts';
import { readTravelogues, searchTravelogues } from '../../../workspace/travelogues.ts';
import type { Handlers } from '../../core/job.ts';
import { spotDetails, travelogueInFull } from './browse.ts';

/** The first line of prose, past a site's short lines of facts. */
const openingOf = (text: string): string =>
  (/^.{30,}/m.exec(text)?.[0] ?? text.split('\n', 1)[0]).slice(0, 60);

export const handlers: Handlers<typeof traveloguesCalls> = {
  'travelogues.spots': (_input, { workspace }) =>
    listSpots(workspace).map((spot) => summariseSpot(workspace, spot)),

  'travelogues.spot': ({ spot }, job) => spotDetails(job, findSpot(job.workspace, spot)),

  'travelogues.import'(request, { workspace, work, progress }) {
    refuseSynthetic(workspace);
    const onProgress = (fraction?: number): void => progress(`Importing into ${request.spot}`, fraction);
    onProgress();
    return work('spots', 'importSpot', { ...request, file: workspace.name }, { onProgress });
  },

  'travelogues.remove'(input, { workspace, call }) {
    const spot = findSpot(workspace, input.spot);
    if (listSpotImports(workspace, spot.id).every(({ id }) => id !== input.import))
      throw new UserError(`${spot.name} has no import ${input.import}.`);
    return call('imports.undo', { id: input.import });
  },

  'travelogues.rename'({ spot, to }, { workspace }) {
    refuseSynthetic(workspace);
    renameSpot(workspace, findSpot(workspace, spot), to);
    return null;
  },

  'travelogues.setHemisphere'({ spot, southern }, { workspace }) {
    refuseSynthetic(workspace);
    setHemisphere(workspace, findSpot(workspace, spot).id, southern);
    return null;
  },

  'travelogues.list'({ search, skip, take, ...input }, { workspace }) {
    const spot = findSpot(workspace, input.spot);
    const ids = searchTravelogues(workspace, spot.id, search);
    const travelogues = readTravelogues(workspace, spot, ids.slice(skip, skip + take)).map(
      ({ text, ...heading }) => ({
        ...heading,
        title: heading.title || openingOf(text) || heading.sourceId,
      }),
    );
    return { total: ids.length, travelogues };
  },

  'travelogues.read': ({ spot, id }, job) => travelogueInFull(job, findSpot(job.workspace, spot), id),
};
