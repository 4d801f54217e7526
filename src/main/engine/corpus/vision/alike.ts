// The workspace's images that are most like one of them, under a descriptor.
import type { Alike } from '../../../../shared/api/photos.ts';
import { param, UserError, worded } from '../../../../shared/errors.ts';
import { seedOfMining } from '../../../../shared/parameters/atcf.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { descendingOrder } from '../../../methods/math/lists.ts';
import { dot } from '../../../methods/math/vectors.ts';
import { sparseDot, tfIdf, type SparseRows } from '../../../methods/text/tf-idf.ts';
import { stopList } from '../../../methods/topics/stop-tags.ts';
import type { VectorStream } from '../../../methods/vision/mean-vectors.ts';
import { describeImages, type DescribedImage } from '../../../workspace/image-files.ts';
import { readSetting } from '../../../workspace/settings.ts';
import type { Job } from '../../core/job.ts';
import { stage } from '../../core/stage.ts';
import { descriptorName } from './descriptor-choice.ts';
import { eachImageVector, eachImportedVector } from './vectors.ts';
import { visualWords } from './words.ts';

/** Each image's cosine to the chosen one, or nothing if that one has no descriptor. */
type Cosines = Float64Array | undefined;

const rowCosines = (rows: SparseRows, chosen: number): Cosines =>
  sparseDot(rows, chosen, chosen) > 0
    ? Float64Array.from({ length: rows.start.length - 1 }, (_, row) => sparseDot(rows, chosen, row))
    : undefined;

async function vectorCosines(
  images: DescribedImage[],
  chosen: number,
  vectorsOf: (images: DescribedImage[]) => VectorStream,
): Promise<Cosines> {
  const [own] = (await Array.fromAsync(vectorsOf([images[chosen]]))).map(([, vector]) => vector);
  if (!own) return undefined;
  const cosines = new Float64Array(images.length);
  for await (const [at, other] of vectorsOf(images))
    cosines[at] = dot(own, other) / Math.sqrt(dot(own, own) * dot(other, other)) || 0;
  return cosines;
}

async function cosinesTo(
  job: Job,
  images: DescribedImage[],
  chosen: number,
  params: Params,
): Promise<Cosines> {
  const filesOf = (some: DescribedImage[]): string[] => some.map(({ file }) => file);
  switch (params.descriptor) {
    case 'tags': {
      const isStopped = stopList(params.stopTags, params.keepTags);
      return rowCosines(tfIdf(images.map(({ tags }) => tags.filter((tag) => !isStopped(tag)))), chosen);
    }
    case 'sift': {
      const scope = {
        files: filesOf(images),
        vocabulary: { words: params.words, seed: seedOfMining(params) },
        revision: readSetting(job.workspace, 'visionRevision'),
      };
      const histograms = stage({
        name: 'imageHistograms',
        params,
        inputs: {},
        scope,
        label: 'Looking at the photos',
        compute: (_inputs, _params, context) => visualWords(context, scope.files, scope.vocabulary),
      });
      return rowCosines(await job.get(histograms), chosen);
    }
    case 'resnet':
      return vectorCosines(images, chosen, (some) => eachImageVector(job, filesOf(some)));
    case 'imported':
      return vectorCosines(images, chosen, (some) =>
        eachImportedVector(
          job.workspace,
          some.map(({ id }) => id),
        ),
      );
  }
}

export async function alikePhotos(job: Job, file: string, count: number, params: Params): Promise<Alike> {
  const { descriptor } = params;
  const images = describeImages(job.workspace);
  const chosen = images.findIndex((image) => image.file === file);
  if (chosen < 0) throw new UserError(`${file} is not one of this workspace’s images.`);
  const by = descriptor === 'tags' ? 'tags' : descriptorName(job.workspace, descriptor);
  const cosines = await cosinesTo(job, images, chosen, params);
  if (!cosines) throw new UserError(worded`This photo has no ${by}. Choose another ${param('descriptor')}.`);
  const nearest = descendingOrder(cosines).filter((at) => at !== chosen && cosines[at] > 0);
  return {
    by,
    photos: Array.from(nearest.subarray(0, count), (at) => ({ file: images[at].file, cosine: cosines[at] })),
  };
}
