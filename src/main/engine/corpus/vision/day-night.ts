// The day-or-night classifier: the one that ships for ResNet-50, or one trained in this workspace.
import { readFileSync } from 'node:fs';
import type { Daytime, Daytimes, Trained } from '../../../../shared/api/photos.ts';
import { UserError } from '../../../../shared/errors.ts';
import { evidenceOf, nightProbability, type DayNightClassifier } from '../../../methods/vision/day-night.ts';
import { chooseImages } from '../../../workspace/chosen-paths.ts';
import { reviseVision } from '../../../workspace/images.ts';
import { floatsOf } from '../../../workspace/imported-vectors.ts';
import { readSetting, writeSetting } from '../../../workspace/settings.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { resourceFile } from '../../core/locations.ts';
import { imageFeatures, type Viewer } from './features.ts';
import { imageModel, ownModel } from './model.ts';
import { eachImageVector } from './vectors.ts';

export interface LabelledImage {
  file: string;
  label?: Daytime;
}

const FEWEST_EXAMPLES = 5;

/** A classifier fits the features of one model only. */
const settingFor = (workspace: Workspace): string => `dayNight:${imageModel(workspace).id}`;

export const trainedClassifier = (workspace: Workspace): DayNightClassifier | null =>
  readSetting(workspace, settingFor(workspace)) ?? null;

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

async function* eachEvidence(viewer: Viewer, files: string[]): AsyncGenerator<[number, Float32Array]> {
  const colours = await Array.fromAsync(
    imageFeatures(viewer, { kind: 'colours' }, files),
    ([, value]) => value,
  );
  for await (const [index, features] of eachImageVector(viewer, files))
    if (colours[index]) yield [index, evidenceOf(floatsOf(colours[index]), features)];
}

/** For each file, the probability that it was taken at night; NaN if it cannot be read. */
export async function nightProbabilities(viewer: Viewer, files: string[]): Promise<Float32Array> {
  const classifier = classifierOf(viewer.workspace);
  const probabilities = new Float32Array(files.length).fill(NaN);
  for await (const [index, evidence] of eachEvidence(viewer, files))
    probabilities[index] = nightProbability(classifier, evidence);
  return probabilities;
}

/** Under the given paths, a photo in a folder named day or night carries that label. */
export async function labelledImages(paths: string[]): Promise<LabelledImage[]> {
  const { filesAt, isImage } = await import('../../../import/inputs.ts');
  const images = paths.flatMap(filesAt).filter(({ name }) => isImage(name));
  if (images.length === 0) throw new UserError(`There are no images in ${paths.join(', ')}.`);
  return images.map(({ path, name }) => ({
    file: path!,
    label: name
      .toLowerCase()
      .split('/')
      .findLast((part) => part === 'day' || part === 'night'),
  }));
}

export async function classifyDaytimes(viewer: Viewer, images: LabelledImage[]): Promise<Daytimes> {
  const nights = await nightProbabilities(
    viewer,
    images.map(({ file }) => file),
  );
  const photos = images.map((image, index): Daytimes['photos'][number] =>
    Number.isNaN(nights[index])
      ? { ...image, night: null, daytime: null }
      : { ...image, night: nights[index], daytime: nights[index] > 0.5 ? 'night' : 'day' },
  );
  const judged = photos.filter(({ label, daytime }) => label && daytime);
  return {
    photos,
    labelled: judged.length,
    correct: judged.filter(({ label, daytime }) => label === daytime).length,
  };
}

/** From those of the images that have a label. */
export async function learnDayNight(
  viewer: Viewer,
  images: LabelledImage[],
): Promise<Trained & { classifier: DayNightClassifier }> {
  const labelled = images.filter(({ label }) => label);
  const files = labelled.map(({ file }) => file);
  chooseImages(viewer.workspace, files);
  const read = new Map(await Array.fromAsync(eachEvidence(viewer, files)));
  const isNight = [...read.keys()].map((index) => labelled[index].label === 'night');
  const night = isNight.filter(Boolean).length;
  const day = read.size - night;
  if (Math.min(day, night) < FEWEST_EXAMPLES)
    throw new UserError(
      `Training needs folders named day and night with at least ${FEWEST_EXAMPLES} photos each. Found ${day} and ${night}.`,
    );
  const classifier = await viewer.work(
    'vision',
    'dayNight',
    { photos: [...read.values()], isNight },
    { onProgress: (done) => viewer.progress?.('Training day or night', done) },
  );
  return { classifier, day, night, unreadable: files.filter((_, index) => !read.has(index)) };
}
