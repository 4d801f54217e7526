// ResNet-50 as an ONNX graph, from one normalised 224 × 224 image to its 2,048 pooled features.
import { OnnxGraph } from './onnx-graph.ts';
import { quantisedBlock, type BlockRanges } from './quantise.ts';
import { windowOf, type Bottleneck, type Convolution, type Resnet } from './resnet-weights.ts';

/** The blocks that can bear 8 bits. Those before and after have outlying channels, and would take the cosine with exact features below 0.999. */
export const QUANTISED = [5, 14] as const;

function convolve(graph: OnnxGraph, tensor: string, layer: Convolution): string {
  const { outputs, inputs, size, weights, bias } = layer;
  const constants = [graph.constant(weights, [outputs, inputs, size, size]), graph.constant(bias, [outputs])];
  return graph.node('Conv', [tensor, ...constants], windowOf(layer));
}

/** Its output, and the input of each of its three layers. */
export function floatBlock(
  graph: OnnxGraph,
  input: string,
  block: Bottleneck,
): { output: string; inputs: string[] } {
  const reduced = graph.node('Relu', [convolve(graph, input, block.reduce)]);
  const mixed = graph.node('Relu', [convolve(graph, reduced, block.spatial)]);
  const skipped = block.shortcut ? convolve(graph, input, block.shortcut) : input;
  const sum = graph.node('Add', [convolve(graph, mixed, block.expand), skipped]);
  return { output: graph.node('Relu', [sum]), inputs: [input, reduced, mixed] };
}

export const floatBlocks = (graph: OnnxGraph, input: string, blocks: Bottleneck[]): string =>
  blocks.reduce((tensor, block) => floatBlock(graph, tensor, block).output, input);

export function stemOf(graph: OnnxGraph, { stem }: Resnet): string {
  const edges = graph.node('Relu', [convolve(graph, graph.input('pixels', [1, 3, 224, 224]), stem)]);
  return graph.node('MaxPool', [edges], windowOf({ size: 3, stride: 2 }));
}

/** Given the ranges of their inputs, the middle blocks multiply in 8 bits. */
export function resnetGraph(resnet: Resnet, ranges?: BlockRanges[]): Uint8Array {
  const graph = new OnnxGraph();
  const through = (tensor: string, from: number, to?: number): string =>
    floatBlocks(graph, tensor, resnet.blocks.slice(from, to));
  const channelsLast = (tensor: string): string => graph.node('Transpose', [tensor], { perm: [0, 2, 3, 1] });
  function middle(input: string): string {
    if (!ranges) return through(input, ...QUANTISED);
    const output = resnet.blocks
      .slice(...QUANTISED)
      .reduce(
        (tensor, block, index) => quantisedBlock(graph, tensor, block, ranges[index]),
        channelsLast(input),
      );
    return graph.node('Transpose', [output], { perm: [0, 3, 1, 2] });
  }

  const lastInput = through(middle(through(stemOf(graph, resnet), 0, QUANTISED[0])), QUANTISED[1], -1);
  graph.output('lastBlockInput', channelsLast(lastInput));
  graph.output('features', graph.node('GlobalAveragePool', [through(lastInput, -1)]));
  return graph.finish();
}
