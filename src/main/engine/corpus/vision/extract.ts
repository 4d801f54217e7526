// On a worker: one feature of each of a few image files.
import { colourHistograms } from '../../../methods/vision/day-night.ts';
import { bytesOf } from '../../../methods/vision/onnx-graph.ts';
import { sift } from '../../../methods/vision/sift.ts';
import type { Control } from '../../core/control.ts';
import { centreCropOf, greyOf, ImageProblem, miniatureOf, thumbnailOf } from './decode.ts';
import type { Feature } from './features.ts';
import { openNetwork, type Network } from './network.ts';

/** Photos shrink to this many pixels, and keep this many of their strongest features. */
export const [SIFT_SIDE, SIFT_FEATURES] = [480, 500];

export const siftOf = async (file: string): Promise<Uint8Array> =>
  sift(await greyOf(file, SIFT_SIDE), SIFT_FEATURES).descriptors;

let open: { id: string; network: Network } | undefined;

async function featureOf(feature: Feature, file: string): Promise<Uint8Array> {
  if (feature.kind === 'thumbnail') return thumbnailOf(file, feature.side);
  if (!('model' in feature))
    return feature.kind === 'sift' ? siftOf(file) : bytesOf(colourHistograms(await miniatureOf(file)));
  const { id } = feature.model;
  const { network } = (open =
    open?.id === id ? open : { id, network: await openNetwork(feature.model.file) });
  const pixels = await centreCropOf(file, network.width, network.height);
  if (feature.kind === 'vector') return bytesOf(await network.run(pixels));
  return bytesOf(new Float16Array(await network.run(pixels, feature.kind)));
}

export async function extract(
  { feature, files }: { feature: Feature; files: string[] },
  control: Control,
): Promise<({ value: Uint8Array } | { problem: string })[]> {
  const outcomes = [];
  for (const file of files) {
    control.checkpoint(outcomes.length / files.length);
    try {
      outcomes.push({ value: await featureOf(feature, file) });
    } catch (error) {
      if (!(error instanceof ImageProblem)) throw error;
      outcomes.push({ problem: error.message });
    }
  }
  return outcomes;
}
