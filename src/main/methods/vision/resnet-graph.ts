// ResNet-50 as an ONNX graph, from one normalised 224 × 224 image to its 2,048 pooled features.
import { OnnxGraph } from './onnx-graph.ts';
import type { Convolution, Resnet } from './resnet-weights.ts';

export function resnetGraph({ stem, blocks }: Resnet): Uint8Array {
  const graph = new OnnxGraph();
  const relu = (tensor: string): string => graph.node('Relu', [tensor]);
  const convolve = (tensor: string, { outputs, inputs, size, stride, weights, bias }: Convolution): string =>
    graph.node(
      'Conv',
      [tensor, graph.constant(weights, [outputs, inputs, size, size]), graph.constant(bias, [outputs])],
      {
        strides: [stride, stride],
        pads: Array(4).fill((size - 1) / 2),
      },
    );

  let tensor = relu(convolve(graph.input('pixels', [1, 3, 224, 224]), stem));
  tensor = graph.node('MaxPool', [tensor], { kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1] });
  for (const block of blocks) {
    if (block === blocks.at(-1))
      graph.output('lastBlockInput', graph.node('Transpose', [tensor], { perm: [0, 2, 3, 1] }));
    const branch = convolve(
      relu(convolve(relu(convolve(tensor, block.reduce)), block.spatial)),
      block.expand,
    );
    tensor = relu(graph.node('Add', [branch, block.shortcut ? convolve(tensor, block.shortcut) : tensor]));
  }
  graph.output('features', graph.node('Flatten', [graph.node('GlobalAveragePool', [tensor])]));
  return graph.finish();
}
