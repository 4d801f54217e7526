import type { selectionCalls } from '../../../../shared/api/selection.ts';
import { findSpot } from '../../../workspace/spots.ts';
import { listStudies } from '../../../workspace/studies.ts';
import type { Handlers } from '../../core/job.ts';
import { scoreAttractions, summarise } from './evaluate.ts';
import { galleriesOf } from './galleries.ts';
import { findAlbum, isLabelled, narrowAlbum, albumsOf } from './albums.ts';
import { castVote, nextBallot, reset, start, takeBackVote, tallyOf } from './study.ts';

export const handlers: Handlers<typeof selectionCalls> = {
  'selection.attractions': async ({ spot }, job) =>
    (await albumsOf(job, findSpot(job.workspace, spot)))
      .filter(({ photos }) => photos.length > 0)
      .map((album) => ({ name: album.name, photos: album.photos.length, labelled: isLabelled(album) })),

  async 'selection.galleries'({ spot, attraction, context, methods, params }, job) {
    const album = findAlbum(await albumsOf(job, findSpot(job.workspace, spot)), attraction);
    return galleriesOf(job, await narrowAlbum(job, album, context, params.r), methods, params);
  },

  'selection.evaluate': async ({ spot, methods, params }, job) =>
    summarise(await scoreAttractions(job, spot, methods, params), params),

  'selection.studies': ({ spot }, { workspace }) => listStudies(workspace, findSpot(workspace, spot)),
  'selection.start': (request, job) => start(job, request),
  'selection.reset': (request, { workspace }) => reset(workspace, request),

  async 'selection.ballot'(request, job) {
    const { hidden: _hidden, ...progress } = await nextBallot(job, request);
    return progress;
  },

  async 'selection.vote'(request, job) {
    await castVote(job, request);
    return null;
  },

  'selection.unvote': (request, { workspace }) => takeBackVote(workspace, request),
  'selection.tally': (request, { workspace }) => tallyOf(workspace, request),
};
