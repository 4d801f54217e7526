// A residual block whose products are of bytes. The sum that runs from block to block stays in
// floating point, so rounding errors do not pile up in it.
import type { OnnxGraph } from './onnx-graph.ts';
import { windowOf, type Bottleneck, type Convolution } from './resnet-weights.ts';

/** Each channel's highest and mean value over many photos. */
export interface Range {
  highest: Float32Array;
  mean: Float32Array;
}

/** Of the inputs of `reduce`, `spatial` and `expand`. */
export type BlockRanges = Range[];

/** A path through a 3 × 3 kernel on which each tap is next to the one before. */
const SPIRAL = [0, 1, 2, 5, 8, 7, 6, 3, 4];
const CARRIED = 0.8;
const FAINTEST_SHARE = 0.03;

/** `packed` holds, for each layer in turn, its input's highest values and then its means. */
export function unpackRanges(packed: Float16Array, blocks: Bottleneck[]): BlockRanges[] {
  let at = 0;
  const take = (count: number): Float32Array => Float32Array.from(packed.subarray(at, (at += count)));
  return blocks.map(({ reduce, spatial, expand }) =>
    [reduce, spatial, expand].map(({ inputs }) => ({ highest: take(inputs), mean: take(inputs) })),
  );
}

/**
 * What one count of each channel stands for. Finer steps for faint channels cost their weights
 * precision, so the two share the burden by a square root (Xiao et al., 2023).
 */
function stepsOf({ highest }: Range): Float32Array {
  const top = Math.max(...highest);
  return highest.map((value) => (top * Math.sqrt(Math.max(value / top, FAINTEST_SHARE))) / 255);
}

/** Weights in 8 bits for inputs in counts, with a scale and a bias for each output. */
function rounded(
  layer: Convolution,
  input: Range,
): { bytes: Int8Array; scales: Float32Array; bias: Float32Array } {
  const { outputs, inputs, size, weights } = layer;
  const steps = stepsOf(input);
  const taps = size === 3 ? SPIRAL : [0];
  const each = inputs * taps.length;
  const [bytes, scales, bias] = [
    new Int8Array(weights.length),
    new Float32Array(outputs),
    layer.bias.slice(),
  ];
  for (let output = 0, first = 0; output < outputs; output++, first += each) {
    let most = 1e-7;
    for (let i = 0; i < each; i++)
      most = Math.max(most, Math.abs(weights[first + i] * steps[(i / taps.length) | 0]));
    scales[output] = most / 127;
    for (let channel = 0; channel < inputs; channel++) {
      const unit = scales[output] / steps[channel];
      // Neighbouring pixels are alike, so one tap makes up for the rounding of the last.
      let error = 0;
      for (const tap of taps) {
        const at = first + channel * taps.length + tap;
        const wanted = weights[at] / unit + CARRIED * error;
        bytes[at] = Math.max(-127, Math.min(127, Math.round(wanted)));
        error = wanted - bytes[at];
        bias[output] += (weights[at] - bytes[at] * unit) * input.mean[channel];
      }
    }
  }
  return { bytes, scales, bias };
}

/** From counts to counts. Negative sums clamp to 0, which is the ReLU. */
function convolveCounts(
  graph: OnnxGraph,
  counts: string,
  layer: Convolution,
  input: Range,
  output: Range,
): string {
  const { outputs, inputs, size } = layer;
  const { bytes, scales, bias } = rounded(layer, input);
  const steps = stepsOf(output);
  const asCounts = [graph.constant(Float32Array.of(1)), graph.constant(Uint8Array.of(0))];
  const weights = [
    graph.constant(bytes, [outputs, inputs, size, size]),
    graph.constant(
      scales.map((scale, at) => scale / steps[at]),
      [outputs],
    ),
    graph.constant(Int8Array.of(0)),
  ];
  const offsets = graph.constant(
    Int32Array.from(bias, (value, at) => Math.round(value / scales[at])),
    [outputs],
  );
  return graph.node('QLinearConv@com.microsoft', [counts, ...asCounts, ...weights, ...asCounts, offsets], {
    ...windowOf(layer),
    channels_last: 1,
  });
}

/** A 1 × 1 convolution from counts to floats. */
function project(graph: OnnxGraph, counts: string, layer: Convolution, input: Range): string {
  const { outputs, inputs, stride } = layer;
  const { bytes, scales, bias } = rounded(layer, input);
  const turned = graph.node('Transpose', [graph.constant(bytes, [outputs, inputs])]);
  const pair = (first: number, second = first): string => graph.constant(Int32Array.of(first, second), [2]);
  const taken =
    stride > 1 ? graph.node('Slice', [counts, pair(0), pair(2 ** 30), pair(1, 2), pair(stride)]) : counts;
  const factors = [graph.constant(Float32Array.of(1)), graph.constant(scales, [outputs])];
  return graph.node('MatMulIntegerToFloat@com.microsoft', [
    taken,
    turned,
    ...factors,
    '',
    '',
    graph.constant(bias, [outputs]),
  ]);
}

/** From floats to floats, with channels last. */
export function quantisedBlock(
  graph: OnnxGraph,
  tensor: string,
  block: Bottleneck,
  [input, reduced, mixed]: BlockRanges,
): string {
  const perStep = graph.constant(
    stepsOf(input).map((step) => 1 / step),
    [block.reduce.inputs],
  );
  const counts = graph.node('QuantizeLinear', [
    graph.node('Mul', [tensor, perStep]),
    graph.constant(Float32Array.of(1)),
  ]);
  const narrow = convolveCounts(graph, counts, block.reduce, input, reduced);
  const branch = project(
    graph,
    convolveCounts(graph, narrow, block.spatial, reduced, mixed),
    block.expand,
    mixed,
  );
  const skipped = block.shortcut ? project(graph, counts, block.shortcut, input) : tensor;
  return graph.node('Relu', [graph.node('Add', [branch, skipped])]);
}
