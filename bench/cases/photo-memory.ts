// Resident memory while SIFT features are extracted from 50,000 files. They are small, to keep the run short.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { thumbnailOf } from '../../src/main/engine/corpus/vision/decode.ts';
import { openEngine } from '../../test/support/engine.ts';
import { scratchFolder } from '../../test/support/scratch.ts';
import { addFiles } from '../../test/vision/pictures.ts';
import { timed, type Result } from '../harness.ts';
import { smallPhotos } from '../photo-files.ts';

const PHOTOS = 50_000;
const SIDE = 96;
const READINGS = 10;

export default async function (): Promise<Result> {
  const jpegs = await Array.fromAsync(smallPhotos(50), (file) => thumbnailOf(file, SIDE));
  const folder = scratchFolder();
  const files = Array.from({ length: PHOTOS }, (_, index) => join(folder, `${index}.jpg`));
  files.forEach((file, index) => writeFileSync(file, jpegs[index % jpegs.length]));
  const engine = openEngine();
  addFiles(engine.workspace, files);
  const peaks = Array<number>(READINGS).fill(0);
  function onProgress({ fraction = 0 }): void {
    const tenth = Math.max(Math.ceil(fraction * READINGS) - 1, 0);
    peaks[tenth] = Math.max(peaks[tenth], Math.round(process.memoryUsage.rss() / 2 ** 20));
  }
  const { seconds, value } = await timed(() =>
    engine.call('photos.extract', { features: ['sift'] }, { onProgress }),
  );
  await engine.close();
  return { timings: { cicerone: seconds }, photos: value.extracted.sift, peakMegabytesByTenth: peaks };
}
