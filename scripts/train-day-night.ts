// Makes resources/day-night.json from the training photos of github.com/jayeshsaita/Day-Night-Classifier.
// node scripts/train-day-night.ts DATA/day-night/images/train
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Engine } from '../src/main/engine/engine.ts';
import { resourceFile } from '../src/main/engine/locations.ts';
import { learnDayNight } from '../src/main/engine/vision/day-night.ts';
import { trainedText } from '../src/shared/figures/photos.ts';

using folder = mkdtempDisposableSync(join(tmpdir(), 'cicerone-'));
const engine = new Engine();
engine.open(join(folder.path, 'Training.cicerone'), { create: true });
const trained = await engine.run((job) => learnDayNight(job, process.argv.slice(2))).finally(() => engine.close());
writeFileSync(resourceFile('day-night.json'), JSON.stringify(trained.classifier));
console.log(trainedText(trained));
