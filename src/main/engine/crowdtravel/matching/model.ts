// A CNN-RNN trained on all of a spot's labelled photos: saved, used to label travelogues, and read for its features.
import {
  trainingParams,
  type Epoch,
  type LabelCounts,
  type SavedModel,
} from '../../../../shared/api/matching.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { NO_FOLD, type applyModel, type Model } from '../../../methods/matching/experiment.ts';
import type { Weights } from '../../../methods/matching/layers.ts';
import { argmax } from '../../../methods/matching/scores.ts';
import { foldName, ownersOfNames } from '../../../methods/routes/names.ts';
import { findModel, readModel, saveModel } from '../../../workspace/matching-models.ts';
import { writePredictions, type Prediction } from '../../../workspace/spot-photos.ts';
import { findSpot, readAttractions, type Spot } from '../../../workspace/spots.ts';
import type { Job } from '../../core/job.ts';
import { spotPhotosStage } from '../../corpus/spots/spot-stages.ts';
import { stage, type Stage, type Context } from '../../core/stage.ts';
import { lastBlockInputs } from '../../corpus/vision/vectors.ts';
import { corpusStage } from './corpus.ts';
import { listLabels } from './labels.ts';
import { textStage, tuningStage, type MatchingInputs } from './networks.ts';
import { sourceOf, vectorsOf, type VisualSource } from './visual.ts';
import type { Pictured } from '../../corpus/vision/descriptor-choice.ts';

export interface SpotModel extends Model {
  source: VisualSource;
  /** ResNet's last block, where it was fine-tuned. */
  block?: Weights;
}

const READ_AT_ONCE = 256;

export function modelStage(matching: MatchingInputs, onCurve?: (curve: Epoch[]) => void): Stage<SpotModel> {
  return stage({
    name: 'matchingModel',
    params: matching.params,
    inputs: {
      corpus: matching.corpus,
      tuning: tuningStage(matching, NO_FOLD),
      joint: textStage(matching, { fold: NO_FOLD, isJoint: true, onCurve }),
    },
    label: 'Training the CNN-RNN',
    compute: ({ corpus, tuning, joint: { classifier, scaling, curve } }) => ({
      classifier: classifier!,
      scaling,
      curve,
      source: corpus.source,
      block: tuning.block,
    }),
  });
}

async function tunedVectors(
  context: Context,
  block: Weights,
  photos: Pictured[],
): Promise<(Float32Array | undefined)[]> {
  const maps = await lastBlockInputs(
    context,
    photos.flatMap(({ file }) => file ?? []),
  );
  const vectors = await context.work('matching', 'tunedVectors', {
    block,
    maps: maps.filter((map) => map !== undefined),
  });
  return photos.map(({ file }) => (file && maps.shift() ? vectors.shift() : undefined));
}

/** A photo with no picture is judged by its text. */
export async function readPhotos(
  context: Context,
  { source, block, ...model }: SpotModel,
  photos: (Pictured & { text: string })[],
): Promise<ReturnType<typeof applyModel>> {
  const vectors = await (block ? tunedVectors(context, block, photos) : vectorsOf(context, source, photos));
  return context.work('matching', 'apply', {
    model,
    photos: photos.map(({ text }, at) => ({ text, vector: vectors[at] })),
  });
}

export async function trainModel(
  job: Job<SavedModel>,
  { params, ...request }: { spot?: string; params: Params },
): Promise<SavedModel> {
  const spot = findSpot(job.workspace, request.spot);
  const corpus = await corpusStage(job, spot, params, 'model');
  const { attractions, photos, source } = await job.get(corpus);
  const summary = (curve: Epoch[]): SavedModel => ({
    id: 0,
    time: Math.floor(Date.now() / 1000),
    params: trainingParams(params),
    attractions,
    photos: photos.length,
    visual: source.name,
    curve,
  });
  job.progress('Training the visual branch');
  const training = modelStage({ corpus, params }, (curve) => {
    job.progress(`Training the CNN-RNN: epoch ${curve.length}`);
    job.partial(() => summary(curve));
  });
  const model = await job.get(training);
  const saved = summary(model.curve);
  return { ...saved, id: saveModel(job.workspace, spot, training.key, saved, model) };
}

function usableModel(job: Job, spot: Spot, saved: SavedModel): SpotModel {
  const model = readModel(job.workspace, saved) as SpotModel;
  if (sourceOf(job.workspace, model.source.kind).id === model.source.id) return model;
  throw new UserError(
    `Model ${saved.id} of ${spot.name} learnt from ${saved.visual}, which have changed since. Train a new one.`,
  );
}

/** Replaces the earlier predictions once all photos have been read. Corrections stay. */
export async function labelTravelogues(
  job: Job,
  request: { spot?: string; model?: number; params: Params },
): Promise<LabelCounts & { model: number }> {
  const spot = findSpot(job.workspace, request.spot);
  const photos = (await job.get(spotPhotosStage(spot))).filter(({ travelogue }) => travelogue !== null);
  if (photos.length === 0)
    throw new UserError(`${spot.name} has no travelogue with photos, so there is nothing to label.`);
  const saved = findModel(job.workspace, spot, request.model);
  const model = usableModel(job, spot, saved);
  // A list imported since the training may have made an attraction's name one of its aliases.
  const attractions = readAttractions(job.workspace, spot.id);
  const owners = ownersOfNames(attractions.map(({ name, aliases }) => [name, ...aliases]));
  const ids = saved.attractions.map((name) => attractions[owners.get(foldName(name)) ?? -1]?.id);
  const predictions: Prediction[] = [];
  for (let first = 0; first < photos.length; first += READ_AT_ONCE) {
    job.progress('Labelling travelogue photos', first / photos.length);
    const some = photos.slice(first, first + READ_AT_ONCE);
    const { chances } = await readPhotos({ ...job, progress: undefined } as Context, model, some);
    some.forEach(({ id }, at) => {
      const answer = argmax(chances[at]);
      const confidence = chances[at][answer];
      const attraction = confidence >= request.params.minConfidence ? ids[answer] : null;
      predictions.push({ photo: id, attraction: attraction ?? null, confidence });
    });
  }
  writePredictions(job.workspace, spot.id, predictions);
  const { counts } = await listLabels(job, { spot: spot.key, offset: 0, limit: 0 });
  return { ...counts, model: saved.id };
}
