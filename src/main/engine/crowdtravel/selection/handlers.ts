import type { selectionCalls } from '../../../../shared/api/selection.ts';
import { UserError } from '../../../../shared/errors.ts';
import { removeLastVote } from '../../../workspace/gallery-votes.ts';
import { findSpot } from '../../../workspace/spots.ts';
import type { Handlers } from '../../core/job.ts';
import { scoreAttractions, summarise } from './evaluate.ts';
import { galleriesOf } from './galleries.ts';
import { findAlbum, isLabelled, narrowAlbum, albumsOf } from './albums.ts';
import { castVote, nextBallot, studyOf, tallyOf } from './study.ts';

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

  async 'selection.ballot'({ spot, voter, params }, job) {
    const { done, total, ballot } = await nextBallot(job, findSpot(job.workspace, spot), voter, params);
    return { done, total, ballot };
  },

  async 'selection.vote'({ spot, params, ...vote }, job) {
    await castVote(job, findSpot(job.workspace, spot), vote, params);
    return null;
  },

  'selection.unvote'({ spot, voter, params }, { workspace }) {
    const attraction = removeLastVote(workspace, studyOf(findSpot(workspace, spot), params), voter);
    if (attraction === undefined) throw new UserError(`"${voter}" has not voted.`);
    return attraction;
  },

  'selection.tally': ({ spot, params }, { workspace }) =>
    tallyOf(workspace, studyOf(findSpot(workspace, spot), params), params.seed),
};
