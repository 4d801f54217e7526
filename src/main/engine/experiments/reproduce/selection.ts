import type { Claim, Finding, Gallery } from '../../../../shared/api/reproduce.ts';
import type { Tally } from '../../../../shared/api/selection.ts';
import { selectionScoresTable, tallyFigure, tallyTable } from '../../../../shared/figures/selection.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { PAPER_SELECTORS, SELECTORS } from '../../../../shared/selectors.ts';
import { findSpot, listSpots } from '../../../workspace/spots.ts';
import type { Job } from '../../core/job.ts';
import { catchUserError } from '../../core/catch-user-error.ts';
import { beatsClaim, type ReproduceItem } from './item.ts';

const WINNER = SELECTORS.crowdrank.label;
const BASELINES = PAPER_SELECTORS.map((method) => SELECTORS[method].label).filter(
  (label) => label !== WINNER,
);

function votedClaim({ comparison, voters }: Tally): Claim {
  const claim = 'People prefer CrowdRank’s galleries to those of the three baselines.';
  if (comparison) return beatsClaim(claim, comparison, WINNER, BASELINES);
  const evidence = `${voters === 0 ? 'No one has' : 'Too few people have'} voted in this workspace. Run the blind study in the Selection view.`;
  return { claim, verdict: 'unclear', evidence };
}

/** What the four methods choose for the spot's most photographed attraction. */
async function exampleGalleries(job: Job, spot: string, params: Params): Promise<Gallery[]> {
  const chosen = await catchUserError(
    job.call('selection.galleries', { spot, methods: PAPER_SELECTORS, params }),
    job,
  );
  if ('lacks' in chosen) return [];
  const galleries = chosen.galleries.map(async ({ method, photos }) => {
    const pictured = photos.filter(({ file }) => file);
    const images = await job.call('photos.thumbnails', { files: pictured.map(({ file }) => file!) });
    return {
      title: `${SELECTORS[method].label}: ${chosen.attraction}`,
      photos: images.flatMap((image, at) => (image ? { image, caption: `${at + 1}` } : [])),
    };
  });
  return (await Promise.all(galleries)).filter(({ photos }) => photos.length > 0);
}

async function figure4(job: Job, given: Params): Promise<Finding> {
  const params = { ...given, studyOurs: false };
  const spots = listSpots(job.workspace).map(({ key }) => key);
  // With no spot at all, this says what the workspace lacks.
  if (spots.length === 0) findSpot(job.workspace);
  const tallies = await Promise.all(spots.map((spot) => job.call('selection.tally', { spot, params })));
  const albums = await Promise.all(spots.map((spot) => job.call('selection.attractions', { spot })));
  const tally = tallies.reduce((most, other) => (other.votes.length > most.votes.length ? other : most));
  const pictured =
    tally.votes.length > 0 ? spots[tallies.indexOf(tally)] : spots.find((_, at) => albums[at].length > 0);
  const labelled = spots.find((_, at) => albums[at].some((album) => album.labelled));
  const scored =
    labelled && (await catchUserError(job.call('selection.evaluate', { spot: labelled, params }), job));
  const evaluation =
    scored && !('lacks' in scored) && PAPER_SELECTORS.every((method) => scored.methods[method])
      ? [scored]
      : [];
  return {
    shown: [tallyFigure(tally), tallyTable(tally), ...evaluation.map(selectionScoresTable)],
    claims: [
      votedClaim(tally),
      ...evaluation.map(({ comparison }) =>
        beatsClaim(
          'CrowdRank balances representativeness and diversity best (here: F1 against labels, in place of votes).',
          comparison,
          WINNER,
          BASELINES,
        ),
      ),
    ],
    galleries: pictured ? await exampleGalleries(job, pictured, params) : [],
    reasons: [
      'Figure 4 reports people’s votes, which no program can compute. Cicerone ships the study and no votes: the bars beside the published ones are those cast in this workspace.',
      'All four methods take one photo from each k-means group. That buys variety, but a group of off-topic photos gets a place too.',
    ],
  };
}

export const selectionItems: ReproduceItem[] = [
  {
    id: 'crowdtravel-figure-4',
    paper: 'crowdtravel',
    label: 'Figure 4',
    title: 'Photo selection',
    about:
      'In a user study, Clustering, SimilarityRank, PhotoRank and CrowdRank won 15, 19, 31 and 35% of the support.',
    build: figure4,
  },
];
