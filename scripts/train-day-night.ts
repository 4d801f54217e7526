// Makes resources/day-night.json: node scripts/train-day-night.ts DATA/day-night/images/train DATA/paris/images
// The first folder is the training set of github.com/jayeshsaita/Day-Night-Classifier, whose days are
// mostly landscapes. The second, of Paris6k's photos, adds buildings by day.
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Engine } from '../src/main/engine/engine.ts';
import { resourceFile } from '../src/main/engine/core/locations.ts';
import {
  labelledImages,
  learnDayNight,
  type LabelledImage,
} from '../src/main/engine/corpus/vision/day-night.ts';
import { trainedText } from '../src/shared/figures/photos.ts';

// Model-labelled, by landmark and photo number. Dusk is left out, and the rest are day.
const NIGHT: Record<string, number[]> = {
  defense: [49, 65, 68, 101, 103],
  eiffel: [37, 41, 59, 78, 83, 93, 94, 104, 180, 189, 219, 257, 292, 309, 318],
  louvre: [18, 33, 178, 247, 371, 446],
  moulinrouge: [
    3, 17, 21, 34, 84, 88, 91, 94, 96, 101, 109, 181, 182, 184, 253, 272, 287, 291, 304, 326, 338, 455, 480,
    481, 485, 494, 502, 528, 531, 533, 553, 581, 644, 858, 873, 874,
  ],
};
const DUSK: Record<string, number[]> = {
  eiffel: [45, 110, 135, 136, 199, 212, 224, 277],
  invalides: [195],
  louvre: [15, 233],
  moulinrouge: [6, 331],
};

function labelParis({ file }: LabelledImage): LabelledImage {
  const [, landmark, number] = /paris_([a-z]+)_(\d+)\.jpg$/.exec(file)!;
  if (DUSK[landmark]?.includes(Number(number))) return { file };
  return { file, label: NIGHT[landmark]?.includes(Number(number)) ? 'night' : 'day' };
}

const [stock, paris] = await Promise.all(process.argv.slice(2).map((path) => labelledImages([path])));
using folder = mkdtempDisposableSync(join(tmpdir(), 'cicerone-'));
const engine = new Engine();
engine.open(join(folder.path, 'Training.cicerone'), { create: true });
const trained = await engine
  .run((job) => learnDayNight(job, [...stock, ...paris.map(labelParis)]))
  .finally(() => engine.close());
writeFileSync(resourceFile('day-night.json'), JSON.stringify(trained.classifier));
console.log(trainedText(trained));
