// A blind study: a voter sees unnamed galleries in a shuffled order and picks one.
import { hash } from 'node:crypto';
import type { Study, StudyProgress, Tally, Vote } from '../../../../shared/api/selection.ts';
import { param, UserError, worded } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { MOVED_BY } from '../../../../shared/parameters/moving.ts';
import { PAPER_SELECTORS, type Selector } from '../../../../shared/selectors.ts';
import { Random } from '../../../methods/math/random.ts';
import { countVotes, layOutBallot } from '../../../methods/selection/blind-vote.ts';
import { addVote, readVotes, removeVote, votesBy } from '../../../workspace/gallery-votes.ts';
import { findSpot, type Spot } from '../../../workspace/spots.ts';
import { endStudy, listStudies, openStudy, startStudy } from '../../../workspace/studies.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { Job } from '../../core/job.ts';
import { chooseGallery } from './choose.ts';
import { noPictures, shownPhoto } from './galleries.ts';
import { narrowAlbum, albumsOf, type AttractionAlbum } from './albums.ts';

/** Without a study's key it means the spot's open study, which may not have started yet. */
interface StudyRequest {
  spot?: string;
  study?: number;
  params: Params;
}

interface FoundStudy {
  spot: Spot;
  study?: Study;
  /** The study's own, once it has started. */
  params: Params;
}

function findStudy(workspace: Workspace, { spot: spotKey, study: key, params }: StudyRequest): FoundStudy {
  const spot = findSpot(workspace, spotKey);
  if (key === undefined) {
    const study = openStudy(workspace, spot, params.studyOurs);
    return { spot, study, params: { ...params, ...study?.settings } };
  }
  const study = listStudies(workspace, spot).find((each) => each.key === key);
  if (!study) throw new UserError(`${spot.name} has no study ${key}.`);
  return { spot, study, params: { ...params, ...study.settings, studyOurs: study.withOurs } };
}

function findOpenStudy(workspace: Workspace, request: StudyRequest): FoundStudy {
  const found = findStudy(workspace, request);
  if (found.study?.ended) throw new UserError(`Study ${found.study.key} has ended.`);
  return found;
}

const lineUp = ({ studyOurs }: Params): Selector[] =>
  studyOurs ? [...PAPER_SELECTORS, 'coverage'] : PAPER_SELECTORS;

/** Defaults are among them, so that a later version's do not change the study. */
const settingsOf = (params: Params): Partial<Params> =>
  Object.fromEntries(MOVED_BY.selection.map((name) => [name, params[name]]));

async function albumsToVoteOn(job: Job, { spot, params }: FoundStudy): Promise<AttractionAlbum[]> {
  const albums = (await albumsOf(job, spot))
    .map((album) => ({ ...album, photos: album.photos.filter(({ file }) => file) }))
    .filter(({ photos }) => photos.length > params.r);
  if (albums.length === 0)
    throw new UserError(
      worded`The study needs an attraction with more than ${params.r} pictures, and ${spot.name} has none. Lower ${param('r')}, or import albums with image files.`,
    );
  return albums;
}

export async function start(job: Job, request: StudyRequest): Promise<Study> {
  const found = findOpenStudy(job.workspace, request);
  await albumsToVoteOn(job, found);
  return startStudy(job.workspace, found.spot, settingsOf(found.params));
}

/** Its votes are kept, and the next study starts with none. */
export function reset(workspace: Workspace, request: StudyRequest): number {
  const { spot, study } = findOpenStudy(workspace, request);
  if (!study) throw new UserError(`${spot.name} has no open study.`);
  endStudy(workspace, study);
  return study.key;
}

/** The voter's next ballot, and what it hides. */
export async function nextBallot(
  job: Job,
  request: StudyRequest & { voter: string },
): Promise<StudyProgress & { hidden?: { attraction: number; shown: Vote['shown'] } }> {
  const { voter } = request;
  const found = findOpenStudy(job.workspace, request);
  const { study, params } = found;
  const albums = await albumsToVoteOn(job, found);
  const cast = study ? votesBy(job.workspace, study, voter) : [];
  const left = new Random(params.seed, 'study', voter)
    .shuffle(albums)
    .filter(({ id }) => cast.every(({ attractionId }) => attractionId !== id));
  const progress = {
    study,
    done: albums.length - left.length,
    total: albums.length,
    lastVote: cast.at(-1)?.id,
  };
  if (left.length === 0) return progress;

  const album = await narrowAlbum(job, left[0], {}, 0);
  const galleries = await Promise.all(
    lineUp(params).map(async (method) => ({
      method,
      photos: (await chooseGallery(job, album, method, params)).chosen,
    })),
  );
  if (galleries.some(({ photos }) => photos.length === 0)) throw noPictures(album.name);
  const shown = layOutBallot(galleries, new Random(params.seed, 'ballot', voter, album.name));
  const visible = { attraction: album.name, galleries: shown.map(({ photos }) => photos.map(shownPhoto)) };
  return {
    ...progress,
    ballot: { id: hash('sha1', JSON.stringify(visible)).slice(0, 8), ...visible },
    hidden: {
      attraction: album.id,
      shown: shown.map(({ methods, photos }) => ({
        methods,
        photos: photos.map(({ sourceId }) => sourceId),
      })),
    },
  };
}

/** The first vote starts a study that has not started. */
export async function castVote(
  job: Job,
  request: StudyRequest & { voter: string; ballot: string; choice: number | null },
): Promise<void> {
  const { workspace } = job;
  const { voter, choice } = request;
  const { ballot, hidden } = await nextBallot(job, request);
  if (ballot?.id !== request.ballot)
    throw new UserError(
      'That is not this voter’s present ballot, so the vote was not counted. Look at the ballot again.',
    );
  const { attraction, shown } = hidden!;
  if (choice !== null && choice >= shown.length)
    throw new UserError(`This ballot has only ${shown.length} galleries.`);
  const { spot, params } = findOpenStudy(workspace, request);
  addVote(workspace, startStudy(workspace, spot, settingsOf(params)), attraction, {
    voter,
    attraction: ballot.attraction,
    time: new Date().toISOString(),
    chosen: choice === null ? [] : shown[choice].methods,
    shown,
  });
}

/** Gives the attraction that the vote was on. */
export function takeBackVote(
  workspace: Workspace,
  request: StudyRequest & { voter: string; vote?: number },
): string {
  const { study } = findOpenStudy(workspace, request);
  const last = study && votesBy(workspace, study, request.voter).at(-1);
  if (!last) throw new UserError(`"${request.voter}" has not voted.`);
  if (last.id !== (request.vote ?? last.id))
    throw new UserError('That is no longer this voter’s last vote, so none was taken back.');
  removeVote(workspace, last);
  return last.attraction;
}

export function tallyOf(workspace: Workspace, request: StudyRequest): Tally {
  const { spot, study, params } = findStudy(workspace, request);
  const votes = study ? readVotes(workspace, study) : [];
  return { spot: spot.name, study, votes, ...countVotes(votes, lineUp(params), params.seed) };
}
