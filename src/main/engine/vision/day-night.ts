// The day-or-night classifier: the one that ships for ResNet-50, or one trained in this workspace.
import { readFileSync } from 'node:fs';
import type { Daytime, Daytimes } from '../../../shared/api/photos.ts';
import { UserError } from '../../../shared/errors.ts';
import { nightProbability, type DayNightClassifier } from '../../methods/vision/day-night.ts';
import { reviseVision } from '../../workspace/images.ts';
import { readSetting, writeSetting } from '../../workspace/settings.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { resourceFile } from '../locations.ts';
import type { Viewer } from './features.ts';
import { imageModel, ownModel } from './model.ts';
import { eachModelOutput } from './vectors.ts';

const FEWEST_EXAMPLES = 5;

/** A classifier fits the features of one model only. */
const settingFor = (workspace: Workspace): string => `dayNight:${imageModel(workspace).id}`;

export const trainedClassifier = (workspace: Workspace): DayNightClassifier | null => readSetting(workspace, settingFor(workspace)) ?? null;

/** Null goes back to the one that ships. */
export function storeClassifier(workspace: Workspace, classifier: DayNightClassifier | null): void {
  writeSetting(workspace, settingFor(workspace), classifier);
  reviseVision(workspace);
}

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
  for await (const [index, features] of eachModelOutput(viewer, files)) probabilities[index] = nightProbability(classifier, features);
  return probabilities;
}

/** Under the given paths, a photo in a folder named day or night carries that label. */
export async function labelledImages(paths: string[]): Promise<{ file: string; label?: Daytime }[]> {
  const { filesAt, isImage } = await import('../../import/inputs.ts');
  const images = paths.flatMap(filesAt).filter(({ name }) => isImage(name));
  if (images.length === 0) throw new UserError(`There are no images in ${paths.join(', ')}.`);
  return images.map(({ path, name }) => ({
    file: path!,
    label: name.toLowerCase().split('/').findLast((part) => part === 'day' || part === 'night'),
  }));
}

export async function classifyDaytimes(viewer: Viewer, images: { file: string; label?: Daytime }[]): Promise<Daytimes> {
  const nights = await nightProbabilities(viewer, images.map(({ file }) => file));
  const photos = images.map((image, index): Daytimes['photos'][number] =>
    Number.isNaN(nights[index]) ? { ...image, night: null, daytime: null } : { ...image, night: nights[index], daytime: nights[index] > 0.5 ? 'night' : 'day' },
  );
  const judged = photos.filter(({ label, daytime }) => label && daytime);
  return { photos, labelled: judged.length, correct: judged.filter(({ label, daytime }) => label === daytime).length };
}

export async function learnDayNight(viewer: Viewer, paths: string[]): Promise<{ classifier: DayNightClassifier; day: number; night: number; unreadable: string[] }> {
  const images = (await labelledImages(paths)).filter(({ label }) => label);
  const examples = { day: [] as Float32Array[], night: [] as Float32Array[], early: imageModel(viewer.workspace).early };
  const unreadable = new Set(images.map(({ file }) => file));
  for await (const [index, features] of eachModelOutput(viewer, images.map(({ file }) => file))) {
    examples[images[index].label!].push(features);
    unreadable.delete(images[index].file);
  }
  const [day, night] = [examples.day.length, examples.night.length];
  if (Math.min(day, night) < FEWEST_EXAMPLES)
    throw new UserError(`Training needs folders named day and night with at least ${FEWEST_EXAMPLES} photos each. Found ${day} and ${night}.`);
  const classifier = await viewer.work('vision', 'dayNight', examples, { onProgress: (done) => viewer.progress?.('Training day or night', done) });
  return { classifier, day, night, unreadable: [...unreadable] };
}
