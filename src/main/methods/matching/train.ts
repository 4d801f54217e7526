// Trains a network twice. First without the validation authors, until their loss stops falling: that gives
// the number of epochs and how far to trust each branch. Then afresh on everyone, with a rate that falls to zero.
import type { Epoch } from '../../../shared/api/matching.ts';
import { param, UserError, worded } from '../../../shared/errors.ts';
import type { Checkpoint } from '../checkpoint.ts';
import type { Random } from '../math/random.ts';
import type { Described, Holdout } from './folds.ts';
import type { Weights } from './layers.ts';
import { Network, type Architecture, type Reading } from './network.ts';
import { accuracyOf, authorMean, calibrate, fuse, surprise } from './scores.ts';
import { examplesOf, Trainer, type Start, type TrainingSettings } from './trainer.ts';

export interface Schedule extends TrainingSettings {
  epochs: number;
  patience: number;
}

export interface Classifier {
  architecture: Architecture;
  weights: Weights;
  vocabulary: string[];
  /** The factor on each branch's scores. */
  scales: number[];
}

export interface Trained {
  classifier: Classifier;
  /** The weights at the best epoch of the first run, which never saw the validation authors. */
  searched: Weights;
  curve: Epoch[];
}

export interface Watcher {
  checkpoint: Checkpoint;
  onCurve(curve: Epoch[]): void;
}

/** A smaller gain in validation loss does not renew the patience. */
const LEAST_GAIN = 0.002;

function search(
  { fitting, validation }: Holdout,
  start: Start,
  schedule: Schedule,
  random: Random,
  { checkpoint, onCurve }: Watcher,
): Pick<Trained, 'searched' | 'curve'> & { scales: number[] } {
  const trainer = new Trainer(fitting, start, schedule, random);
  const { network } = trainer;
  const examples = examplesOf(validation, trainer.vocabulary);
  const curve: Epoch[] = [];
  let best = { epoch: 0, loss: Infinity, searched: {}, scales: [1, 1] };
  for (let epoch = 1; epoch <= Math.min(schedule.epochs, best.epoch + schedule.patience); epoch++) {
    const trainingLoss = trainer.epoch((done) => {
      checkpoint((epoch - 1 + done) / schedule.epochs / 2);
      return 1;
    });
    if (!Number.isFinite(trainingLoss))
      throw new UserError(worded`Training diverged. Lower ${param('learningRate')}.`);
    const scores = network.branches.map((branch) => network.read(branch, examples).scores);
    const scales = calibrate(scores, validation);
    const chances = fuse(scores, scales);
    const loss = authorMean(validation, (label, photo) => surprise(chances[photo][label]));
    const isBest = loss < best.loss - LEAST_GAIN;
    if (isBest) best = { epoch, loss, searched: network.copy(), scales };
    curve.push({
      trainingLoss,
      validationLoss: loss,
      validationAccuracy: accuracyOf(chances, validation),
      isBest,
    });
    onCurve(curve);
  }
  return { searched: best.searched, scales: best.scales, curve };
}

/** `starts` are for the first run and for the second. */
export function train(
  photos: Holdout,
  starts: [Start, Start],
  schedule: Schedule,
  random: Random,
  watcher: Watcher,
): Trained {
  const { searched, scales, curve } = search(photos, starts[0], schedule, random, watcher);
  const trainer = new Trainer([...photos.fitting, ...photos.validation], starts[1], schedule, random);
  for (let epoch = 0; epoch < curve.length; epoch++) {
    trainer.epoch((done) => {
      const share = (epoch + done) / curve.length;
      watcher.checkpoint((1 + share) / 2);
      return 1 - share;
    });
  }
  const { network, vocabulary } = trainer;
  return {
    classifier: { architecture: schedule, weights: network.copy(), vocabulary, scales },
    searched,
    curve,
  };
}

/** Each photo's class probabilities, and what each branch made of it. */
export function classify(
  { architecture, weights, vocabulary, scales }: Classifier,
  photos: Described[],
  checkpoint?: Checkpoint,
): { chances: Float32Array[]; readings: Reading[] } {
  const network = new Network(weights, architecture);
  const examples = examplesOf(photos, vocabulary);
  const readings = network.branches.map((branch) => network.read(branch, examples, checkpoint));
  return {
    chances: fuse(
      readings.map(({ scores }) => scores),
      scales,
    ),
    readings,
  };
}
