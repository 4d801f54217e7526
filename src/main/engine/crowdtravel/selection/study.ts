// The blind study behind the paper's Figure 4: a voter sees unnamed galleries in a shuffled order and picks one.
import { hash } from 'node:crypto';
import {
  FEWEST_VOTERS,
  type StudyProgress,
  type Tally,
  type Vote,
} from '../../../../shared/api/selection.ts';
import { param, UserError, worded } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { PAPER_SELECTORS, SELECTORS, type Selector } from '../../../../shared/selectors.ts';
import { compareScores } from '../../../methods/evaluate/statistics.ts';
import { sum } from '../../../methods/math/lists.ts';
import { Random } from '../../../methods/math/random.ts';
import { addVote, attractionsVotedOn, readVotes, type Study } from '../../../workspace/gallery-votes.ts';
import type { Spot } from '../../../workspace/spots.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { Job } from '../../core/job.ts';
import { chooseGallery } from './choose.ts';
import { noPictures, shownPhoto } from './galleries.ts';
import { narrowAlbum, albumsOf } from './albums.ts';

export const studyOf = (spot: Spot, { studyOurs }: Params): Study => ({ spot, withOurs: studyOurs });

const lineUp = ({ withOurs }: Study): Selector[] =>
  withOurs ? [...PAPER_SELECTORS, 'coverage'] : PAPER_SELECTORS;

/** The voter's next ballot, and what it hides. */
export async function nextBallot(
  job: Job,
  spot: Spot,
  voter: string,
  params: Params,
): Promise<StudyProgress & { hidden?: { attraction: number; shown: Vote['shown'] } }> {
  const study = studyOf(spot, params);
  const albums = (await albumsOf(job, spot))
    .map((album) => ({ ...album, photos: album.photos.filter(({ file }) => file) }))
    .filter(({ photos }) => photos.length > params.r);
  if (albums.length === 0)
    throw new UserError(
      worded`The study needs an attraction with more than ${params.r} pictures, and ${spot.name} has none. Lower ${param('r')}, or import albums with image files.`,
    );
  const seen = attractionsVotedOn(job.workspace, study, voter);
  const left = new Random(params.seed, 'study', voter).shuffle(albums).filter(({ id }) => !seen.includes(id));
  const progress = { done: albums.length - left.length, total: albums.length };
  if (left.length === 0) return progress;

  const album = await narrowAlbum(job, left[0], {}, 0);
  const galleries = await Promise.all(
    lineUp(study).map(async (method) => ({
      method,
      photos: (await chooseGallery(job, album, method, params)).chosen,
    })),
  );
  if (galleries.some(({ photos }) => photos.length === 0)) throw noPictures(album.name);
  // Methods that chose the same photos share a gallery. The order within one could give its method away too.
  const random = new Random(params.seed, 'ballot', voter, album.name);
  const alike = Map.groupBy(galleries, ({ photos }) =>
    photos
      .map(({ id }) => id)
      .sort()
      .join(),
  );
  const shown = random
    .shuffle([...alike.values()])
    .map((same) => ({ methods: same.map(({ method }) => method), photos: random.shuffle(same[0].photos) }));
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

export async function castVote(
  job: Job,
  spot: Spot,
  { voter, ballot: id, choice }: { voter: string; ballot: string; choice: number | null },
  params: Params,
): Promise<void> {
  const { ballot, hidden } = await nextBallot(job, spot, voter, params);
  if (ballot?.id !== id)
    throw new UserError(
      'That is not this voter’s present ballot, so the vote was not counted. Look at the ballot again.',
    );
  const { attraction, shown } = hidden!;
  if (choice !== null && choice >= shown.length)
    throw new UserError(`This ballot has only ${shown.length} galleries.`);
  const chosen = choice === null ? [] : shown[choice].methods;
  addVote(job.workspace, studyOf(spot, params), attraction, {
    voter,
    attraction: ballot.attraction,
    time: new Date().toISOString(),
    chosen,
    shown,
  });
}

/** A vote for a shared gallery is split between its methods. */
export function tallyOf(workspace: Workspace, study: Study, seed: number): Tally {
  const votes = readVotes(workspace, study);
  const decided = votes.filter(({ chosen }) => chosen.length > 0);
  const support = (method: Selector): number[] =>
    decided.map(({ chosen }) => Number(chosen.includes(method)) / chosen.length);
  const groups = decided.map(({ voter }) => voter);
  const scores = Object.fromEntries(
    lineUp(study).map((method) => [SELECTORS[method].label, support(method)]),
  );
  return {
    spot: study.spot.name,
    voters: new Set(votes.map(({ voter }) => voter)).size,
    votes,
    methods: lineUp(study).map((method) => {
      const won = sum(support(method));
      return { method, votes: won, share: decided.length > 0 ? won / decided.length : null };
    }),
    comparison: new Set(groups).size >= FEWEST_VOTERS ? compareScores(scores, { groups, seed }) : undefined,
  };
}
