// Training the CNN-RNN at its default sizes on one thread, against PyTorch, from the same weights on the same batches:
// the landmarks' texts, beside random vectors as wide as their descriptors, and as wide as ResNet's features.
import { readTable } from '../../src/main/import/table/table.ts';
import { mean, sum } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { pretrainEmbeddings } from '../../src/main/methods/matching/embeddings.ts';
import { Network, startingText, startingVisual } from '../../src/main/methods/matching/network.ts';
import { examplesOf, MOST_WORDS_DRAWN } from '../../src/main/methods/matching/trainer.ts';
import { words } from '../../src/main/methods/text/words.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { data, timed, versus, type Result } from '../harness.ts';
import { python } from '../peers.ts';

const WIDTHS = [361, 2048];
const [BATCHES, REPEATS] = [100, 3];
const { batchSize, embeddingSize, learningRate: rate } = defaultParams;

export default async function (): Promise<Result> {
  const { rows } = await readTable(`${data('landmarks')}/photos.csv.gz`, {
    label: [],
    user: ['user id'],
    title: [],
    tags: [],
    description: [],
  });
  const [labels, authors] = (['label', 'user'] as const).map((field) => [
    ...new Set(rows.map((row) => row.text(field))),
  ]);
  const random = new Random(1, 'matching benchmark');
  const photos = random.shuffle(rows).map((row) => ({
    label: labels.indexOf(row.text('label')),
    author: authors.indexOf(row.text('user')),
    text: [...new Set(words(`${row.text('title')} ${row.text('tags')} ${row.text('description')}`))].slice(
      0,
      MOST_WORDS_DRAWN,
    ),
    vector: new Float32Array(),
  }));
  const architecture = { ...defaultParams, classes: labels.length };
  const { vocabulary, values } = pretrainEmbeddings(photos, labels.length, embeddingSize, random);
  const texts = examplesOf(photos, vocabulary).map((example) => example.words);
  const cases = WIDTHS.map((width) => ({
    architecture,
    rate,
    repeats: REPEATS,
    weights: {
      ...startingVisual(width, architecture, random),
      ...startingText({ columns: embeddingSize, values }, architecture, random),
    },
    batches: Array.from({ length: BATCHES }, (_, batch) => ({
      vectors: new Float32Array(batchSize * width).map(() => random.normal()),
      texts: texts.slice(batch * batchSize, (batch + 1) * batchSize),
      labels: photos.slice(batch * batchSize, (batch + 1) * batchSize).map(({ label }) => label),
    })),
  }));

  const ours = [];
  for (const [at, { weights, batches }] of cases.entries()) {
    const networks = Array.from({ length: REPEATS }, () => new Network(weights, architecture));
    const width = WIDTHS[at];
    const train = (network: Network): number[] =>
      batches.map(({ vectors, texts, labels }) => {
        const examples = texts.map((words, row) => ({
          words,
          vector: vectors.subarray(row * width, (row + 1) * width),
        }));
        const loss = network.learn(examples, labels, random);
        network.step(() => rate);
        return loss;
      });
    ours.push(await timed(() => train(networks.pop()!), REPEATS));
  }
  const { output, versions } = python<{ timings: Record<string, number>; losses: number[] }[]>(
    'torch_cnn_rnn.py',
    { needs: ['torch'], input: cases },
  );
  const fastest = output.map(({ timings }) => Math.min(...Object.values(timings)));
  return {
    ...versus(sum(ours.map(({ seconds }) => seconds)), { PyTorch: sum(fastest) }),
    peers: versions,
    photos: BATCHES * batchSize,
    byWidth: ours.map(({ seconds, value }, at) => ({
      width: WIDTHS[at],
      ratio: fastest[at] / seconds,
      seconds: { cicerone: seconds, ...output[at].timings },
      lastLosses: { cicerone: mean(value.slice(-20)), PyTorch: mean(output[at].losses.slice(-20)) },
    })),
  };
}
