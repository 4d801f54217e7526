// On a worker: one feature of each of a few image files.
import { bytesOf } from '../../methods/vision/onnx-graph.ts';
import type { Control } from '../control.ts';
import { centreCropOf, ImageProblem, thumbnailOf } from './decode.ts';
import type { Feature } from './features.ts';
import { openNetwork, type Network } from './network.ts';

let open: { id: string; network: Network } | undefined;

async function featureOf(feature: Feature, file: string): Promise<Uint8Array> {
  if (feature.kind === 'thumbnail') return thumbnailOf(file, feature.side);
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
