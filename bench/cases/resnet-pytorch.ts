// From JPEG to ResNet-50 vector against eager float32 PyTorch with Pillow, on one thread, and how far the vectors differ.
import { basename, dirname } from 'node:path';
import { centreCropOf } from '../../src/main/engine/corpus/vision/decode.ts';
import { resnet } from '../../src/main/engine/corpus/vision/model.ts';
import { buildResnet } from '../../src/main/engine/corpus/vision/model-files.ts';
import { mean } from '../../src/main/methods/math/lists.ts';
import { assertClose, timed, versus, type Result } from '../harness.ts';
import { python } from '../peers.ts';
import { largeCopies, modelWeights, smallPhotos } from '../photo-files.ts';
import { cosine, vectorsOf } from '../resnet-vectors.ts';

/** The share of photos whose nearest other photo shows the same landmark. */
function accuracy(vectors: ArrayLike<number>[], files: string[]): number {
  const landmarks = files.map((file) => basename(dirname(file)));
  return mean(
    vectors.map((vector, photo) => {
      const likeness = vectors.map((other, at) => (at === photo ? -1 : cosine(vector, other)));
      return Number(landmarks[likeness.indexOf(Math.max(...likeness))] === landmarks[photo]);
    }),
  );
}

export default async function (): Promise<Result> {
  const weights = modelWeights();
  await buildResnet({ weights, file: resnet().file });
  const [all, small, large] = [smallPhotos(250), smallPhotos(20), await largeCopies(smallPhotos(10))];
  const ours = await vectorsOf(all);
  const [onSmall, onLarge] = [await timed(() => vectorsOf(small), 2), await timed(() => vectorsOf(large), 2)];
  const pixels = new Uint8Array(
    Buffer.concat(await Array.fromAsync(all, (file) => centreCropOf(file, 224, 224))),
  );
  const { output, versions } = python<
    { features: number[][] } & Record<'small' | 'large' | 'largeInFull', number>
  >('torch_resnet.py', {
    needs: ['torch', 'pillow', 'safetensors', 'numpy'],
    input: { weights, pixels, small, large },
  });
  const cosines = ours.map((vector, photo) => cosine(vector, output.features[photo]));
  assertClose('the least cosine', Math.min(...cosines), 1, 0.001);
  return {
    ...versus(onSmall.seconds, { pytorch: output.small }),
    peers: versions,
    photos: small.length,
    twelveMegapixel: {
      photos: large.length,
      ...versus(onLarge.seconds, { pytorch: output.large, 'pytorch, decoding in full': output.largeInFull }),
    },
    cosineWithPytorch: { least: Math.min(...cosines).toFixed(5), mean: mean(cosines).toFixed(5) },
    landmarkAccuracy: { cicerone: accuracy(ours, all), pytorch: accuracy(output.features, all) },
  };
}
