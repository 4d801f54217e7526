// Fits COVERAGE_MODEL on the labelled albums of a workspace's only spot: node bench/fit/coverage.ts WORKSPACE
import { Engine } from '../../src/main/engine/engine.ts';
import { describeAlbum } from '../../src/main/engine/crowdtravel/selection/choose.ts';
import { isLabelled, albumsOf } from '../../src/main/engine/crowdtravel/selection/albums.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { trainCoverage } from '../../src/main/methods/selection/coverage-training.ts';
import { cuesOf } from '../../src/main/methods/selection/cues.ts';
import { truthOf } from '../../src/main/methods/selection/gallery-scores.ts';
import { findSpot } from '../../src/main/workspace/spots.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';

const engine = new Engine();
engine.open(process.argv[2]);
const described = await engine.run(async (job) => {
  const albums = (await albumsOf(job, findSpot(job.workspace))).filter(isLabelled);
  return Promise.all(albums.map((album) => describeAlbum(job, album, 'coverage', defaultParams)));
});
await engine.close();
const examples = described.map(({ album, photos }) => ({ cues: cuesOf(album), truth: photos.map(truthOf) }));
const model = trainCoverage(examples, defaultParams.scoreAt, new Random(defaultParams.seed, 'coverage'));
console.log(
  JSON.stringify(model, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value)),
);
