import { describe, expect, test } from 'vitest';
import { Random } from '../../src/main/methods/math/random.ts';
import { blockWeights, lastBlock } from '../../src/main/methods/matching/fine-tune.ts';
import { Layers } from '../../src/main/methods/matching/layers.ts';
import { Network } from '../../src/main/methods/matching/network.ts';
import peers from '../fixtures/matching.json' with { type: 'json' };
import { block, networks } from './cases.ts';

const examplesOf = ({ texts, vectors }) =>
  texts.map((words, row) => ({ words, vector: vectors.subarray(5 * row, 5 * row + 5) }));

function expectClose(ours, theirs, name) {
  expect(ours.length, name).toBe(theirs.length);
  expect(Math.max(...theirs.map(Math.abs)), name).toBeGreaterThan(1e-3);
  expect(
    Math.max(...theirs.map((value, at) => Math.abs(value - ours[at]) / (0.1 + Math.abs(value)))),
    name,
  ).toBeLessThan(2e-4);
}

/** The loss from forward passes alone, in double precision. */
function lossOf(weights, architecture, batch) {
  const { labelSmoothing, branchLoss, classes } = architecture;
  const network = new Network(weights, architecture);
  const [visual, text] = network.branches.map((branch) => network.read(branch, examplesOf(batch)).scores);
  const entropy = (scores, label) =>
    Math.log([...scores].reduce((total, score) => total + Math.exp(score), 0)) -
    [...scores].reduce(
      (total, score, at) =>
        total + score * (labelSmoothing / classes + (at === label) * (1 - labelSmoothing)),
      0,
    );
  const losses = batch.labels.map(
    (label, row) =>
      (1 - branchLoss) *
        entropy(
          [...visual[row]].map((score, at) => score + text[row][at]),
          label,
        ) +
      branchLoss * (entropy(visual[row], label) + entropy(text[row], label)),
  );
  return losses.reduce((a, b) => a + b) / losses.length;
}

describe.each(networks.map((each, at) => ({ ...each, torch: peers.networks[at] })))(
  'the CNN-RNN with $architecture.pooling pooling',
  ({ architecture, weights, batches, rate, torch }) => {
    function gradients() {
      const network = new Network(weights, architecture);
      network.learn(examplesOf(batches[0]), batches[0].labels);
      return Object.entries(network.copy('gradient'));
    }

    test('has the gradients of finite differences', () => {
      const random = new Random(2);
      for (const [name, { columns, values: gradient }] of gradients()) {
        const moving = [...gradient.keys()].filter((at) => gradient[at] !== 0);
        for (const at of [random.below(gradient.length), ...random.shuffle(moving).slice(0, 4)]) {
          const lossAt = (step) => {
            const values = weights[name].values.with(at, weights[name].values[at] + step);
            return lossOf({ ...weights, [name]: { columns, values } }, architecture, batches[0]);
          };
          // A ReLU's kink may lie on one side, but not on both.
          const errors = [1e-3, -1e-3].map((step) => (lossAt(step) - lossAt(0)) / step - gradient[at]);
          expect(Math.min(...errors.map(Math.abs)), `${name} ${at}`).toBeLessThan(5e-4);
        }
      }
    });

    test('has PyTorch’s gradients', () => {
      expect(
        gradients()
          .map(([name]) => name)
          .sort(),
      ).toEqual(Object.keys(torch.gradients).sort());
      for (const [name, { columns, values }] of gradients()) {
        const unpadded = values.filter(
          (_, at) => !name.includes('scores') || at % columns < architecture.classes,
        );
        expectClose(unpadded, torch.gradients[name], name);
      }
    });

    test('follows PyTorch’s losses through steps of Adam', () => {
      const network = new Network(weights, architecture);
      const losses = batches.map((batch) => {
        const loss = network.learn(examplesOf(batch), batch.labels);
        network.step(() => rate);
        return loss;
      });
      expectClose(losses, torch.losses, 'losses');
    });
  },
);

test('ResNet’s last block has PyTorch’s output and gradients', () => {
  const layers = new Layers(blockWeights(block.block));
  const pass = lastBlock(layers, block.maps);
  expectClose(layers.heap.values(pass.output), peers.block.pooled, 'pooled');
  pass.backward(layers.heap.matrix(2, 16, block.toPooled));
  for (const [name, { values }] of Object.entries(layers.copy('gradient')))
    expectClose(values, peers.block.gradients[name], name);
});

test('dropout zeroes its share, keeps the mean, and goes back through the same mask', () => {
  const layers = new Layers({});
  const ones = () => layers.heap.matrix(100, 200, new Float32Array(20_000).fill(1));
  const pass = layers.dropout(ones(), 0.25, new Random(1));
  const values = layers.heap.values(pass.output).slice();
  expect(values.filter((value) => value === 0).length / 20_000).toBeCloseTo(0.25, 2);
  expect(Math.max(...values)).toBeCloseTo(4 / 3);
  expect(layers.heap.values(pass.backward(ones()))).toEqual(values);
});
