// ResNet-50 v1.5 (He et al., 2016) from the safetensors of microsoft/resnet-50, with each batch norm
// folded into its convolution: w′ = w·γ/√(σ² + ε), b′ = β − μ·γ/√(σ² + ε).

export interface Convolution {
  outputs: number;
  inputs: number;
  /** The kernel's side. Padding is (size − 1) / 2. */
  size: number;
  stride: number;
  /** [outputs][inputs][size][size] */
  weights: Float32Array;
  bias: Float32Array;
}

/** relu(expand(relu(spatial(relu(reduce(x))))) + x), where x first passes `shortcut` if there is one. */
export interface Bottleneck {
  reduce: Convolution;
  spatial: Convolution;
  expand: Convolution;
  shortcut?: Convolution;
}

export interface Resnet {
  stem: Convolution;
  blocks: Bottleneck[];
}

const STAGE_DEPTHS = [3, 4, 6, 3];
const NORM_EPSILON = 1e-5;

/** A safetensors file is the length of a JSON table, the table, and then the values. */
function tensorReader(file: Uint8Array): (name: string) => { shape: number[]; values: Float32Array } {
  const first = 8 + new DataView(file.buffer, file.byteOffset).getUint32(0, true);
  const table = JSON.parse(new TextDecoder().decode(file.subarray(8, first)));
  return (name) => {
    const [from, to] = table[name].data_offsets.map((offset: number) => file.byteOffset + first + offset);
    return { shape: table[name].shape, values: new Float32Array(file.buffer.slice(from, to)) };
  };
}

export function readResnet(safetensors: Uint8Array): Resnet {
  const tensor = tensorReader(safetensors);

  function folded(layer: string, stride = 1): Convolution {
    const { shape, values: weights } = tensor(`resnet.${layer}.convolution.weight`);
    const [gain, shift, mean, variance] = ['weight', 'bias', 'running_mean', 'running_var'].map(
      (part) => tensor(`resnet.${layer}.normalization.${part}`).values,
    );
    const [outputs, inputs, size] = shape;
    const each = weights.length / outputs;
    const bias = shift.map((_, output) => {
      const scale = gain[output] / Math.sqrt(variance[output] + NORM_EPSILON);
      for (let i = output * each; i < (output + 1) * each; i++) weights[i] *= scale;
      return shift[output] - mean[output] * scale;
    });
    return { outputs, inputs, size, stride, weights, bias };
  }

  const blocks = STAGE_DEPTHS.flatMap((depth, stage) =>
    Array.from({ length: depth }, (_, index): Bottleneck => {
      const block = `encoder.stages.${stage}.layers.${index}`;
      const stride = stage > 0 && index === 0 ? 2 : 1;
      return {
        reduce: folded(`${block}.layer.0`),
        spatial: folded(`${block}.layer.1`, stride),
        expand: folded(`${block}.layer.2`),
        shortcut: index === 0 ? folded(`${block}.shortcut`, stride) : undefined,
      };
    }),
  );
  return { stem: folded('embedder.embedder', 2), blocks };
}

/** A square window as ONNX's attributes. */
export const windowOf = ({
  size,
  stride,
}: Pick<Convolution, 'size' | 'stride'>): Record<string, number[]> => ({
  kernel_shape: [size, size],
  strides: [stride, stride],
  pads: Array(4).fill((size - 1) / 2),
});
