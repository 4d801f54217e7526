// Fine-tunes ResNet-50's last residual block: ReLU(x + expand(ReLU(spatial(ReLU(reduce(x)))))), averaged over
// its 7 × 7 positions. Each convolution is a dense layer over the positions, with batch normalisation folded in.
import type { Checkpoint } from '../checkpoint.ts';
import { padded, rowsOf } from '../math/heap.ts';
import { indices } from '../math/lists.ts';
import type { Random } from '../math/random.ts';
import type { Bottleneck, Convolution } from '../vision/resnet-weights.ts';
import { authorWeights, drawByWeight, type Labelled } from './folds.ts';
import { Layers, type Pass, type Weights } from './layers.ts';

const SIDE = 7;
const POSITIONS = SIDE * SIDE;
const BATCH = 8;
const PROBE_EPOCHS = 20;
const RATES = { probe: 1e-3, block: 2e-5 };

/** What enters the block, position by position. */
export type FeatureMap = Float16Array | Float32Array;

function asDense(name: string, { outputs, inputs, size, weights, bias }: Convolution): Weights {
  const taps = size * size;
  const values = weights.map((_, at) => {
    const [row, output] = [Math.floor(at / outputs), at % outputs];
    return weights[(output * inputs + (row % inputs)) * taps + Math.floor(row / inputs)];
  });
  return {
    [`${name}.weights`]: { columns: outputs, values },
    [`${name}.bias`]: { columns: outputs, values: bias },
  };
}

export const blockWeights = ({ reduce, spatial, expand }: Bottleneck): Weights => ({
  ...asDense('reduce', reduce),
  ...asDense('spatial', spatial),
  ...asDense('expand', expand),
});

/** For each of the positions, the rows of its nine neighbours. Those beyond the edge are row `positions`. */
function neighbours(positions: number): Int32Array {
  return indices(9 * positions).map((at) => {
    const [position, down, across] = [Math.floor(at / 9), Math.floor((at % 9) / 3) - 1, (at % 3) - 1];
    const [y, x] = [(Math.floor(position / SIDE) % SIDE) + down, (position % SIDE) + across];
    return Math.min(x, y) < 0 || Math.max(x, y) >= SIDE ? positions : position + down * SIDE + across;
  });
}

/** One pooled row a map. */
export function lastBlock(layers: Layers, maps: FeatureMap[]): Pass<void> {
  const { heap } = layers;
  const positions = maps.length * POSITIONS;
  const input = heap.matrix(positions, maps[0].length / POSITIONS);
  maps.forEach((map, at) => heap.values(input).set(map, at * map.length));
  const reduced = layers.dense('reduce', input);
  const narrow = layers.relu(reduced.output);
  const edged = heap.matrix(positions + 1, narrow.output.columns);
  heap.values(edged).set(heap.values(narrow.output));
  const patches = layers.rows(edged, neighbours(positions));
  const convolved = layers.dense('spatial', {
    at: patches.output.at,
    rows: positions,
    columns: 9 * edged.columns,
  });
  const middle = layers.relu(convolved.output);
  const expanded = layers.dense('expand', middle.output);
  heap.kernels.scatterRows(
    input.at,
    heap.integers(indices(positions)),
    expanded.output.at,
    positions,
    input.columns,
  );
  const wide = layers.relu(expanded.output);
  const shares = Array.from({ length: maps.length * positions }, (_, at) =>
    Math.floor((at % positions) / POSITIONS) === Math.floor(at / positions) ? 1 / POSITIONS : 0,
  );
  const averaging = heap.matrix(maps.length, positions, shares);
  return {
    output: heap.product(averaging, wide.output),
    backward(toOutput) {
      const toMiddle = expanded.backward(wide.backward(heap.transposedProduct(averaging, toOutput)));
      const toEdged = patches.backward(convolved.backward(middle.backward(toMiddle)));
      reduced.learn(narrow.backward(rowsOf(toEdged, 0, positions)));
    },
  };
}

/** Each map's pooled features under the block with these weights. */
export function blockVectors(block: Weights, maps: FeatureMap[], checkpoint: Checkpoint): Float32Array[] {
  const layers = new Layers(block);
  const vectors: Float32Array[] = [];
  for (let first = 0; first < maps.length; first += BATCH) {
    checkpoint(first / maps.length);
    layers.heap.scoped(() => {
      const { output } = lastBlock(layers, maps.slice(first, first + BATCH));
      for (let row = 0; row < output.rows; row++)
        vectors.push(layers.heap.values(rowsOf(output, row, 1)).slice());
    });
  }
  return vectors;
}

export interface TuningPhoto extends Labelled {
  map: FeatureMap;
  /** The untouched block's output. */
  vector: Float32Array;
}

/** A softmax first learns on the frozen features, so that its early errors do not wreck them. Then both learn. */
export function fineTune(
  block: Weights,
  photos: TuningPhoto[],
  { classes, epochs }: { classes: number; epochs: number },
  random: Random,
  checkpoint: Checkpoint,
): Weights {
  const [width, columns] = [photos[0].vector.length, padded(classes)];
  const probe = new Layers({
    'probe.weights': { columns, values: new Float32Array(width * columns) },
    'probe.bias': { columns, values: new Float32Array(columns) },
  });
  const weights = authorWeights(photos);
  function run(layers: Layers, count: number, forward: (batch: TuningPhoto[]) => Pass<void>): void {
    const drawn = drawByWeight(weights, count * photos.length, random).map((at) => photos[at]);
    for (let first = 0; first < drawn.length; first += BATCH) {
      checkpoint(layers === probe ? 0 : first / drawn.length);
      const batch = drawn.slice(first, first + BATCH);
      layers.heap.scoped(() => {
        const features = forward(batch);
        const scores = layers.dense('probe', features.output);
        const toScores = layers.heap.matrix(batch.length, columns);
        layers.crossEntropy(
          [scores.output],
          { labels: batch.map(({ label }) => label), classes, smoothing: 0.1 },
          [toScores],
        );
        features.backward(scores.backward(toScores));
      });
      layers.step(() => (layers === probe ? RATES.probe : RATES.block) * (1 - first / drawn.length));
    }
  }
  run(probe, PROBE_EPOCHS, (batch) => {
    const output = probe.heap.matrix(batch.length, width);
    batch.forEach(({ vector }, row) => probe.heap.values(output).set(vector, row * width));
    return { output, backward() {} };
  });
  const both = new Layers({ ...block, ...probe.copy() });
  run(both, epochs, (batch) =>
    lastBlock(
      both,
      batch.map(({ map }) => map),
    ),
  );
  return both.copy();
}
