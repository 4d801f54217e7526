// The day-or-night classifier: the one that ships for ResNet-50, or one trained in this workspace.
import { readFileSync } from 'node:fs';
import { UserError } from '../../../shared/errors.ts';
import { nightProbability, type DayNightClassifier } from '../../methods/vision/day-night.ts';
import { readSetting } from '../../workspace/settings.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { resourceFile } from '../locations.ts';
import type { Viewer } from './features.ts';
import { imageModel, ownModel } from './model.ts';
import { eachImageVector } from './vectors.ts';

/** A classifier fits the features of one model only. */
export const classifierSetting = (workspace: Workspace): string =>
  `dayNight:${ownModel(workspace)?.id ?? 'resnet-50'}`;

export const trainedClassifier = (workspace: Workspace): DayNightClassifier | undefined =>
  readSetting<DayNightClassifier | null>(workspace, classifierSetting(workspace)) ?? undefined;

function classifierOf(workspace: Workspace): DayNightClassifier {
  const trained = trainedClassifier(workspace);
  if (trained) return trained;
  if (!ownModel(workspace)) return JSON.parse(readFileSync(resourceFile('day-night.json'), 'utf8'));
  throw new UserError(
    `Day or night has not been trained for ${imageModel(workspace).name}. Train it in the Photos view, or with "cicerone photos train-day-night FOLDER".`,
  );
}

/** For each file, the probability that it was taken at night; NaN if it cannot be read. */
export async function nightProbabilities(viewer: Viewer, files: string[]): Promise<Float32Array> {
  const classifier = classifierOf(viewer.workspace);
  const probabilities = new Float32Array(files.length).fill(NaN);
  for await (const [index, features] of eachImageVector(viewer, files))
    probabilities[index] = nightProbability(classifier, features);
  return probabilities;
}
