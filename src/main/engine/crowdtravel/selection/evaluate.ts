// Scores the selectors against a spot's relevance and diversity labels.
import type { GalleryScores, SelectionEvaluation } from '../../../../shared/api/selection.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { DEFAULT_SELECTOR, SELECTORS, type Selector } from '../../../../shared/selectors.ts';
import { compareScores, meanInterval } from '../../../methods/evaluate/statistics.ts';
import { scoreGallery, truthOf } from '../../../methods/selection/gallery-scores.ts';
import { findSpot } from '../../../workspace/spots.ts';
import type { Job } from '../../core/job.ts';
import { stage } from '../../core/stage.ts';
import { describeAlbum, chooseGallery, contentKey } from './choose.ts';
import { hasLevels, NO_LEVELS_NOTE, noPictures } from './galleries.ts';
import { catchUserError } from '../../core/catch-user-error.ts';
import { isLabelled, narrowAlbum, albumsOf, type AttractionAlbum } from './albums.ts';

/** With fewer attractions, there is too little to learn from in each fold. */
const FEWEST_TO_TRAIN = 10;

export interface AttractionScores {
  spot: string;
  attractions: string[];
  /** For each method that could run, each attraction's. */
  scores: [Selector, GalleryScores[]][];
  notes: string[];
}

async function scoresBy(
  job: Job,
  albums: AttractionAlbum[],
  method: Selector,
  params: Params,
): Promise<{ scores: GalleryScores[]; source: string }> {
  const size = params.scoreAt;
  if (method === 'coverage' && albums.length >= FEWEST_TO_TRAIN) {
    const described = await Promise.all(albums.map((album) => describeAlbum(job, album, method, params)));
    const truths = described.map(({ photos }) => photos.map(truthOf));
    const input = { albums: described.map(({ album }) => album), truths, size, seed: params.seed };
    const galleries = await job.get(
      stage({
        name: 'crossValidation',
        params,
        inputs: {},
        scope: contentKey(input),
        compute: (_inputs, _params, { work }) => work('selection', 'crossValidate', input),
      }),
    );
    const scores = galleries.map((gallery, at) => scoreGallery(gallery, truths[at], size));
    return { scores, source: described[0].source };
  }
  const galleries = await Promise.all(
    albums.map((album) => chooseGallery(job, album, method, { ...params, r: size })),
  );
  const scores = galleries.map(({ places, photos }) => scoreGallery(places, photos.map(truthOf), size));
  return { scores, source: galleries[0].source };
}

export async function scoreAttractions(
  job: Job,
  spotName: string | undefined,
  methods: Selector[],
  params: Params,
): Promise<AttractionScores> {
  const spot = findSpot(job.workspace, spotName);
  const labelled = (await albumsOf(job, spot)).filter(isLabelled);
  if (labelled.length === 0)
    throw new UserError(
      `${spot.name} has no ground truth. Its albums need the columns relevant and diversity_cluster.`,
    );
  const albums = await Promise.all(labelled.map((album) => narrowAlbum(job, album, {}, 0)));
  for (const album of albums)
    if ((await describeAlbum(job, album, 'order', params)).photos.length === 0) throw noPictures(album.name);
  const notes = albums.flatMap((album) => album.notes);
  const scores: AttractionScores['scores'] = [];
  const sources = new Map<string, string[]>();
  for (const [done, method] of [...new Set(methods)].entries()) {
    job.progress(`Scoring ${SELECTORS[method].label}`, done / methods.length);
    const outcome = await catchUserError(scoresBy(job, albums, method, params), job);
    if ('lacks' in outcome) notes.push(`${SELECTORS[method].label} could not run: ${outcome.lacks}`);
    else scores.push([method, outcome.scores]);
    if ('source' in outcome && method !== 'order')
      sources.set(outcome.source, [...(sources.get(outcome.source) ?? []), SELECTORS[method].label]);
  }
  if (scores.length === 0) throw new UserError(notes.join(' '));
  for (const [source, labels] of sources) notes.push(`On ${source}: ${labels.join(', ')}.`);
  if (methods.includes('coverage'))
    notes.push(
      albums.length >= FEWEST_TO_TRAIN
        ? 'Ours is refitted and cross-validated by attraction, in five folds.'
        : 'Ours has its shipped weights.',
    );
  if (methods.includes('crowdrank') && !albums.some(hasLevels)) notes.push(NO_LEVELS_NOTE);
  return { spot: spot.name, attractions: albums.map(({ name }) => name), scores, notes };
}

export function summarise(
  { spot, attractions, scores, notes }: AttractionScores,
  { scoreAt, seed }: Params,
): SelectionEvaluation {
  const methods = scores.map(([method, each]) => {
    const [precision, clusterRecall, f1] = (['precision', 'clusterRecall', 'f1'] as const).map((measure) =>
      meanInterval(
        each.map((one) => one[measure]),
        { seed },
      ),
    );
    return [
      method,
      {
        precision: precision.mean,
        clusterRecall: clusterRecall.mean,
        f1: f1.mean,
        intervals: { precision, clusterRecall, f1 },
      },
    ];
  });
  return {
    spot,
    at: scoreAt,
    default: DEFAULT_SELECTOR,
    methods: Object.fromEntries(methods),
    comparison: compareScores(
      Object.fromEntries(scores.map(([method, each]) => [SELECTORS[method].label, each.map(({ f1 }) => f1)])),
      { seed },
    ),
    attractions: attractions.map((name, at) => ({
      name,
      f1: Object.fromEntries(scores.map(([method, each]) => [method, each[at].f1])),
    })),
    notes,
  };
}
