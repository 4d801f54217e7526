// The labelled photos that a spot offers for Table I or for training, with their vectors and folds.
import { hash } from 'node:crypto';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { Random } from '../../../methods/math/random.ts';
import type { Fold } from '../../../methods/matching/experiment.ts';
import { foldsByAuthor } from '../../../methods/matching/folds.ts';
import { visionRevision } from '../../../workspace/images.ts';
import type { SpotPhoto } from '../../../workspace/spot-photos.ts';
import { readAttractions, type Spot } from '../../../workspace/spots.ts';
import type { Job } from '../../core/job.ts';
import { spotPhotosStage } from '../../corpus/spots/spot-stages.ts';
import { stage, type Stage } from '../../core/stage.ts';
import { chooseSource, learnSource, sourceOf, vectorsOf, type VisualSource } from './visual.ts';
import { Numbering } from '../../../methods/math/numbering.ts';

export const FOLDS = 5;
const MOST_ATTRACTIONS = 500;
/** The fewest photos and authors that an attraction needs. A test needs authors to learn from, validate on and test. */
const FEWEST = { table: { photos: FOLDS, authors: 3 }, model: { photos: 2, authors: 1 } };

export type Purpose = keyof typeof FEWEST;

export interface Corpus {
  source: VisualSource;
  /** The attractions' names, by class. */
  attractions: string[];
  /** Their names and aliases. */
  names: string[];
  originals: SpotPhoto[];
  photos: Fold['photos'];
  leftOut: Record<string, number>;
}

/** Without an author, a travelogue's photos count as one author's, and any other photo as its own. */
export const authorOf = ({ author, travelogue, id }: SpotPhoto): string =>
  author === null ? (travelogue === null ? `photo ${id}` : `travelogue ${travelogue}`) : `author ${author}`;

/**
 * Table I takes the albums' relevant photos. A model also learns from corrected travelogue photos, and never
 * looks at relevance: selection is scored against that, on the model's features.
 */
function labelledPhotos(
  all: SpotPhoto[],
  purpose: Purpose,
): { photos: SpotPhoto[]; leftOut: Corpus['leftOut'] } {
  const labelled = all.filter(
    ({ album, attraction, isCorrected }) =>
      attraction !== null && (album !== null || (isCorrected && purpose === 'model')),
  );
  const relevant = labelled.filter((photo) => purpose === 'model' || (photo.relevant ?? 1) === 1);
  // Albums may share ids and not images, or images and not ids.
  const copies = [
    ...Map.groupBy(
      relevant,
      ({ sourceId, travelogue, fingerprint }) => fingerprint ?? `${travelogue} ${sourceId}`,
    ).values(),
  ];
  const single = copies.filter((rows) => rows.every(({ attraction }) => attraction === rows[0].attraction));
  return {
    photos: single.map(([first]) => first),
    leftOut: {
      'not relevant': labelled.length - relevant.length,
      'with several labels': copies.length - single.length,
    },
  };
}

/** The attractions with enough of these photos, in order of id. */
function classesOf(photos: SpotPhoto[], purpose: Purpose): number[] {
  const fewest = FEWEST[purpose];
  const classes = [...Map.groupBy(photos, ({ attraction }) => attraction!)]
    .filter(([, own]) => own.length >= fewest.photos && new Set(own.map(authorOf)).size >= fewest.authors)
    .map(([attraction]) => attraction);
  const byAuthors = fewest.authors > 1 ? ` by ${fewest.authors} authors` : '';
  if (classes.length < 2)
    throw new UserError(
      `Matching needs two attractions with at least ${fewest.photos} readable, labelled photos${byAuthors} each. Import labelled albums.`,
    );
  if (classes.length > MOST_ATTRACTIONS)
    throw new UserError(
      `Matching takes up to ${MOST_ATTRACTIONS} attractions, and this spot’s albums have ${classes.length}.`,
    );
  return classes.sort((a, b) => a - b);
}

export async function corpusStage(
  job: Job,
  spot: Spot,
  params: Params,
  purpose: Purpose,
): Promise<Stage<Corpus>> {
  const { photos: labelled, leftOut } = labelledPhotos(await job.get(spotPhotosStage(spot)), purpose);
  classesOf(labelled, purpose);
  const chosen = chooseSource(job.workspace, labelled, params);
  const labels = hash('sha1', labelled.map(({ id, attraction }) => `${id} ${attraction}`).join());
  const revision = visionRevision(job.workspace);
  const corpus = stage({
    name: 'matchingCorpus',
    params,
    inputs: {},
    scope: [spot.id, spot.revision, purpose, labels, chosen, revision, params.seed],
    async compute(_inputs, _params, context) {
      const viewer = { ...context, progress: job.progress };
      const source = await learnSource(viewer, chosen, labelled, params.seed);
      const vectors = await vectorsOf(viewer, source, labelled);
      const seen = labelled
        .map((photo, at) => ({ ...photo, vector: vectors[at]! }))
        .filter(({ vector }) => vector);
      const classes = classesOf(seen, purpose);
      const kept = seen.filter(({ attraction }) => classes.includes(attraction!));
      const authors = new Numbering(kept.map(authorOf));
      const photos = kept.map((photo) => ({
        text: photo.text,
        vector: photo.vector,
        label: classes.indexOf(photo.attraction!),
        author: authors.get(authorOf(photo))!,
      }));
      const folds = foldsByAuthor(photos, FOLDS, new Random(params.seed, 'folds'));
      const attractions = readAttractions(context.workspace, spot.id);
      return {
        source,
        attractions: attractions.filter(({ id }) => classes.includes(id)).map(({ name }) => name),
        names: attractions.flatMap(({ name, aliases }) => [name, ...aliases]),
        originals: kept,
        photos: photos.map((photo, at) => ({ ...photo, fold: folds[at] })),
        leftOut: {
          ...leftOut,
          'with no readable image or vector': labelled.length - seen.length,
          'of attractions too small to split': seen.length - kept.length,
        },
      };
    },
  });
  // Reading may find that an image file has changed, which changes the revision and so the stage's key.
  await job.get(corpus);
  return visionRevision(job.workspace) === revision ? corpus : corpusStage(job, spot, params, purpose);
}

/** The same photos as TML sees them: SIFT stands in for the paper's SURF wherever all have pixels. */
export function traditionalCorpusStage(job: Job, corpus: Stage<Corpus>, params: Params): Stage<Corpus> {
  return stage({
    name: 'traditionalCorpus',
    params,
    inputs: { corpus },
    async compute({ corpus: base }, { seed }, context) {
      if (base.source.kind === 'sift' || !base.originals.every(({ file }) => file)) return base;
      const viewer = { ...context, progress: job.progress };
      const source = await learnSource(viewer, sourceOf(context.workspace, 'sift'), base.originals, seed);
      const vectors = await vectorsOf(viewer, source, base.originals);
      if (vectors.includes(undefined)) return base;
      return {
        ...base,
        source,
        photos: base.photos.map((photo, at) => ({ ...photo, vector: vectors[at]! })),
      };
    },
  });
}
