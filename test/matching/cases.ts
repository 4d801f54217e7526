// Small seeded problems, which the peers have also solved (bench/peers/matching_fixture.ts).
import { Random } from '../../src/main/methods/math/random.ts';
import { startingText, startingVisual } from '../../src/main/methods/matching/network.ts';

const random = new Random(1, 'matching cases');
const normals = (length, scale = 1) => Float32Array.from({ length }, () => scale * random.normal());
const some = (length, make) => Array.from({ length }, make);

export const networks = [
  { pooling: 'max', labelSmoothing: 0.1, branchLoss: 0.5 },
  { pooling: 'last', labelSmoothing: 0, branchLoss: 0 },
].map((settings) => {
  const architecture = { classes: 3, featureSize: 8, lstmSize: 8, dropout: 0, ...settings };
  const weights = {
    ...startingVisual(5, architecture, random),
    ...startingText({ columns: 8, values: normals(12 * 8) }, architecture, random),
  };
  for (const tensor of Object.values(weights)) tensor.values = normals(tensor.values.length, 0.5);
  const batches = some(6, () => ({
    vectors: normals(7 * 5),
    texts: some(7, () => some(1 + random.below(6), () => random.below(12))),
    labels: some(7, () => random.below(3)),
  }));
  return { architecture, weights, batches, rate: 0.02 };
});

const convolution = (inputs, outputs, size) => ({
  inputs,
  outputs,
  size,
  stride: 1,
  weights: normals(inputs * outputs * size * size, 0.3),
  bias: normals(outputs, 0.3),
});

export const block = {
  block: { reduce: convolution(16, 8, 1), spatial: convolution(8, 8, 3), expand: convolution(8, 16, 1) },
  maps: some(2, () => normals(49 * 16)),
  toPooled: normals(2 * 16),
};

export const traditional = {
  texts: some(70, (_, at) => some(2 + random.below(5), () => `w${(at % 3) * 4 + random.below(9)}`)),
  labels: some(60, (_, at) => at % 3),
  weights: Float32Array.from({ length: 60 }, () => 0.2 + random.next()),
  classes: 3,
};
