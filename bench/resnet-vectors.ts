// Our side of the ResNet-50 benchmarks.
import { extract } from '../src/main/engine/corpus/vision/extract.ts';
import { resnet } from '../src/main/engine/corpus/vision/model.ts';
import { dot } from '../src/main/methods/math/vectors.ts';
import { floatsOf } from '../src/main/workspace/imported-vectors.ts';

export const cosine = (a: ArrayLike<number>, b: ArrayLike<number>): number =>
  dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

export async function vectorsOf(files: string[]): Promise<Float32Array[]> {
  const outcomes = await extract(
    { feature: { kind: 'vector', model: resnet() }, files },
    { checkpoint() {}, report() {} },
  );
  return outcomes.map((outcome) => floatsOf((outcome as { value: Uint8Array }).value));
}
