// Runs an image model on ONNX Runtime. Each worker keeps one session, on one thread.
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { messageOf, UserError } from '../../../../shared/errors.ts';

export interface Network {
  width: number;
  height: number;
  /** From interleaved RGB. Without the name of an output, it gives the model's pooled features. */
  run(pixels: Uint8Array, output?: string): Promise<Float32Array>;
}

const IMAGENET_MEAN = [0.485, 0.456, 0.406];
const IMAGENET_DEVIATION = [0.229, 0.224, 0.225];
const USUAL_SIDE = 224;
const FEATURE_OUTPUT = /^(features|pooler_output|image_embeds|embeddings?)$/;

export function whyNoRuntime(error: unknown, machine = `${process.platform}-${process.arch}`): string {
  if (machine === 'darwin-x64') return 'It has no build for Intel Macs.';
  return machine.startsWith('win32') && (error as { code?: string }).code === 'ERR_DLOPEN_FAILED'
    ? 'It needs Microsoft’s Visual C++ Redistributable (2015 to 2022). Install that, and start Cicerone again.'
    : 'Reinstall Cicerone with ONNXRUNTIME_NODE_INSTALL=skip set.';
}

export async function loadRuntime(): Promise<typeof import('onnxruntime-node')> {
  try {
    return await import('onnxruntime-node');
  } catch (error) {
    throw new UserError(
      `ONNX Runtime does not start, so no image model can run; SIFT and imported vectors need none. ${whyNoRuntime(error)}`,
    );
  }
}

function normalised(pixels: Uint8Array, channelsFirst: boolean): Float32Array {
  const values = new Float32Array(pixels.length);
  const count = pixels.length / 3;
  for (let channel = 0; channel < 3; channel++) {
    const [mean, scale] = [255 * IMAGENET_MEAN[channel], 1 / (255 * IMAGENET_DEVIATION[channel])];
    const [first, step] = channelsFirst ? [channel * count, 1] : [channel, 3];
    for (let i = 0; i < count; i++) values[first + i * step] = (pixels[3 * i + channel] - mean) * scale;
  }
  return values;
}

/** Averages a feature map over its positions, or a transformer's output over its tokens. */
function pooled({ dims, data }: Tensor, channelsFirst: boolean): Float32Array {
  const isPlanar = channelsFirst && dims.length === 4;
  const features = new Float32Array(isPlanar ? dims[1] : dims.at(-1)!);
  const positions = data.length / features.length;
  (data as Float32Array).forEach((value, at) => {
    features[isPlanar ? Math.floor(at / positions) : at % features.length] += value / positions;
  });
  return features;
}

export async function openNetwork(file: string): Promise<Network> {
  const { InferenceSession, Tensor } = await loadRuntime();
  const refuse = (error: unknown): never => {
    throw new UserError(`Cannot run ${file} as an image model: ${messageOf(error).split('\n')[0]}`);
  };
  const session = await InferenceSession.create(file, { intraOpNumThreads: 1, logSeverityLevel: 4 }).catch(
    refuse,
  );
  const { name, type, shape } = session.inputMetadata[0] as InferenceSession.TensorValueMetadata;
  if (session.inputNames.length > 1 || type !== 'float32' || shape.length !== 4)
    refuse('it must take one float tensor of shape [1, 3, height, width] or [1, height, width, 3].');
  const channelsFirst = shape[3] !== 3;
  const [height, width] = (channelsFirst ? shape.slice(2) : shape.slice(1, 3)).map((side) =>
    typeof side === 'number' && side > 0 ? side : USUAL_SIDE,
  );
  const dims = channelsFirst ? [1, 3, height, width] : [1, height, width, 3];
  const features = session.outputNames.find((each) => FEATURE_OUTPUT.test(each)) ?? session.outputNames[0];
  return {
    width,
    height,
    async run(pixels, output) {
      const feeds = { [name]: new Tensor(normalised(pixels, channelsFirst), dims) };
      const results = await session.run(feeds, [output ?? features]).catch(refuse);
      return output ? (results[output].data as Float32Array) : pooled(results[features], channelsFirst);
    },
  };
}
