// The steps of the matching experiment, each on one fold. A model for use is the fold `NO_FOLD`, which tests nothing.
import type { Epoch, TraditionalMethod } from '../../../shared/api/matching.ts';
import type { Checkpoint } from '../checkpoint.ts';
import { Random } from '../math/random.ts';
import { words } from '../text/words.ts';
import { blockVectors, fineTune, type FeatureMap } from './fine-tune.ts';
import { holdOut, type Described, type Holdout, type Labelled } from './folds.ts';
import type { Weights } from './layers.ts';
import { nameMask } from './masking.ts';
import { startingVisual } from './network.ts';
import { fitScaling, standardise, type Scaling } from './standardise.ts';
import { traditionalAnswers } from './traditional.ts';
import { classify, train, type Classifier, type Schedule, type Trained, type Watcher } from './train.ts';

export const NO_FOLD = -1;

export interface RawPhoto {
  text: string;
  vector?: Float32Array;
}

export interface Fold {
  photos: (Labelled & Required<RawPhoto> & { fold: number })[];
  classes: number;
  /** The photos of this fold are the test; all others are for training. */
  fold: number;
  seed: number;
  /** Names to hide from the texts. */
  masked: string[];
}

/** Every step of a fold holds out the same validation authors. */
function split<Item extends { fold: number } & Labelled>(
  photos: Item[],
  { fold, seed }: Fold,
): Holdout<Item> {
  return holdOut(
    photos.filter((photo) => photo.fold !== fold),
    new Random(seed, 'validation', fold),
  );
}

function describer(scaling: Scaling, masked: string[] = []): (photo: RawPhoto) => Described {
  const wordsOf = masked.length > 0 ? nameMask(masked) : words;
  return ({ text, vector }) => ({ text: [...new Set(wordsOf(text))], vector: standardise(vector, scaling) });
}

function prepare(fold: Fold): { training: Holdout; test: Described[]; scaling: Scaling } {
  const scaling = fitScaling(
    fold.photos.filter((photo) => photo.fold !== fold.fold).map(({ vector }) => vector),
  );
  const describe = describer(scaling, fold.masked);
  const photos = fold.photos.map((photo) => ({ ...photo, ...describe(photo) }));
  return { scaling, training: split(photos, fold), test: photos.filter((photo) => photo.fold === fold.fold) };
}

export interface Tuning {
  block: Weights;
  /** One a photo. */
  maps: FeatureMap[];
  epochs: number;
}

/** The validation authors stay out of it, since later steps must meet them as strangers. */
export function tuneBlock(
  fold: Fold,
  { block, maps, epochs }: Tuning,
  checkpoint: Checkpoint,
): { block: Weights; vectors: Float32Array[] } {
  const { fitting } = split(
    fold.photos.map((photo, at) => ({ ...photo, map: maps[at] })),
    fold,
  );
  const random = new Random(fold.seed, 'fine-tuning', fold.fold);
  const tuned = fineTune(block, fitting, { classes: fold.classes, epochs }, random, (done) =>
    checkpoint(0.8 * done),
  );
  return { block: tuned, vectors: blockVectors(tuned, maps, (done) => checkpoint(0.8 + 0.2 * done)) };
}

export interface Tested extends Trained {
  scaling: Scaling;
  /** Each test photo's class probabilities. */
  chances: Float32Array[];
}

/** VSL; TSL; or the CNN-RNN, whose visual branch starts from VSL's, as in the paper. */
export type NetworkKind = 'visual' | 'text' | { joinTo: Trained };

export function trainNetwork(fold: Fold, kind: NetworkKind, schedule: Schedule, watcher: Watcher): Tested {
  const { training, test, scaling } = prepare(fold);
  const random = new Random(fold.seed, typeof kind === 'string' ? kind : 'both', fold.fold);
  const fresh = kind === 'visual' ? startingVisual(scaling.means.length, schedule, random) : undefined;
  const visual =
    typeof kind === 'string' ? [fresh, fresh] : [kind.joinTo.searched, kind.joinTo.classifier.weights];
  const text = kind !== 'visual';
  const trained = train(
    training,
    [
      { visual: visual[0], text },
      { visual: visual[1], text },
    ],
    schedule,
    random,
    watcher,
  );
  return { ...trained, scaling, chances: classify(trained.classifier, test).chances };
}

export function trainTraditional(fold: Fold, checkpoint: Checkpoint): Record<TraditionalMethod, number[]> {
  const { training, test } = prepare(fold);
  return traditionalAnswers(
    training,
    test,
    fold.classes,
    new Random(fold.seed, 'TML', fold.fold),
    checkpoint,
  );
}

/** All that is needed to read new photos. */
export interface Model {
  classifier: Classifier;
  scaling: Scaling;
  curve: Epoch[];
}

export function applyModel(
  { classifier, scaling }: Model,
  photos: RawPhoto[],
  checkpoint: Checkpoint,
): ReturnType<typeof classify> {
  return classify(classifier, photos.map(describer(scaling)), checkpoint);
}
