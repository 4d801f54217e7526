// From JPEG files to POIs merged by SIFT words, against OpenCV and scikit-learn, on every core.
// Ours starts cold and stores what it finds; the peer's time leaves out its imports.
import { availableParallelism } from 'node:os';
import { poisStage } from '../../src/main/engine/corpus/places/mining.ts';
import { SIFT_FEATURES, SIFT_SIDE } from '../../src/main/engine/corpus/vision/extract.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { listCities } from '../../src/main/workspace/cities.ts';
import { addCorpus, type NewPhoto } from '../../src/main/workspace/write-photos.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { newWorkspaceFile, openEngine } from '../../test/support/engine.ts';
import { assertClose, cpuClock, timed, versus, type Result } from '../harness.ts';
import { inventedCity, parisPhotos, SMALL_CLUSTERS } from '../invented-city.ts';
import { python } from '../peers.ts';
import { largeCopies, smallPhotos } from '../photo-files.ts';

const threads = Math.min(availableParallelism(), 8);
const params = { ...defaultParams, ...SMALL_CLUSTERS, descriptor: 'sift' as const };

async function race(photos: NewPhoto[], drafts: Record<string, boolean>): Promise<Result> {
  const engine = openEngine(newWorkspaceFile(), threads);
  addCorpus(engine.workspace, 'Paris6k at invented positions', { photos });
  const ours = await timed(
    () => engine.run((job) => job.get(poisStage(listCities(job.workspace)[0], params))),
    1,
    cpuClock,
  );
  await engine.close();
  const { output, versions } = python<{ seconds: number[]; pois: number }>('opencv_pois.py', {
    needs: ['opencv-python-headless', 'scikit-learn', 'pillow'],
    input: { photos, params, threads, side: SIFT_SIDE, most: SIFT_FEATURES, drafts: Object.values(drafts) },
  });
  assertClose('the number of POIs', ours.value.lat.length, output.pois, 0.25);
  return {
    ...versus(
      ours.seconds,
      Object.fromEntries(Object.keys(drafts).map((name, run) => [name, output.seconds[run]])),
    ),
    peers: versions,
    photos: photos.length,
    pois: { cicerone: ours.value.lat.length, opencv: output.pois },
  };
}

export default async function (): Promise<Result> {
  const small = inventedCity('Paris', parisPhotos(smallPhotos(250)), 5, new Random(1));
  const few = inventedCity('Paris', parisPhotos(smallPhotos(100)), 4, new Random(1));
  const copies = await largeCopies(few.map(({ file }) => file!));
  const large = few.map((photo, index) => ({ ...photo, file: copies[index] }));
  return {
    ...(await race(small, { opencv: true })),
    twelveMegapixel: await race(large, { opencv: true, 'opencv, decoding in full': false }),
  };
}
