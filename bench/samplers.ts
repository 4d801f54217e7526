// Gibbs sampling on the parks' tags against tomotopy and MALLET: one thread each, the same tokens, priors and sweeps.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listAt, sum } from '../src/main/methods/math/lists.ts';
import { Chain } from '../src/main/methods/topics/chain.ts';
import { documentsOf, type Documents } from '../src/main/methods/topics/documents.ts';
import { fitTopics } from '../src/main/methods/topics/fit.ts';
import type { TopicUnit } from '../src/main/methods/topics/tag-corpus.ts';
import { scratchFolder } from '../test/support/scratch.ts';
import { assertClose, cpuClock, timed, versus, type Result } from './harness.ts';
import { readParks } from './parks.ts';
import { java, python } from './peers.ts';

const [sweeps, seed] = [200, 1];
/** A large, a middling and a small park. */
const parks = ['jotr', 'badl', 'grba'];
const topicCounts = [50, 10, 200];

interface Fit {
  seconds: number;
  tokens: number;
  /** A token's. */
  logLikelihood: number;
}

/** One document a line, with its tags in the order in which we sample them. */
function writeDocuments(documents: Documents): string {
  const file = join(scratchFolder(), 'documents.txt');
  writeFileSync(file, Array.from(documents.author, (_, i) => listAt(documents, i).join(' ')).join('\n'));
  return file;
}

const pooled = (fits: Fit[]): Fit => {
  const tokens = sum(fits.map((fit) => fit.tokens));
  return {
    seconds: sum(fits.map((fit) => fit.seconds)),
    tokens,
    logLikelihood: sum(fits.map((fit) => fit.logLikelihood * fit.tokens)) / tokens,
  };
};

/** The ratio is that at 50 topics; `settings` holds the others. */
export async function raceSamplers(unit: TopicUnit): Promise<Result> {
  const tasks = readParks()
    .filter(({ name }) => parks.includes(name))
    .flatMap(({ corpus }) => {
      const documents = documentsOf(corpus, unit);
      const file = writeDocuments(documents);
      return topicCounts.map((topics) => ({ corpus, documents, file, topics }));
    });
  const tomotopy = python<Fit[]>('topics_tomotopy.py', {
    needs: ['tomotopy'],
    input: tasks.map(({ file, topics }) => ({ file, topics, sweeps })),
  });
  const mallet = java<Fit[]>(
    'mallet',
    tasks.flatMap(({ file, topics }) => [file, `${topics}`, `${sweeps}`]),
  );
  const ours = await Array.fromAsync(tasks, async ({ corpus, documents, topics }): Promise<Fit> => {
    const { tokens, logLikelihood } = fitTopics(corpus, { unit, topics, iterations: sweeps, seed });
    // The same chain again, without the trace of likelihoods, which the peers do not keep.
    const sample = (): void => {
      const chain = new Chain(documents, corpus.vocabularySize, topics, seed);
      for (let sweep = 0; sweep < sweeps; sweep++) chain.sweep();
    };
    return { seconds: (await timed(sample, 1, cpuClock)).seconds, tokens, logLikelihood };
  });

  const settings = topicCounts.map((topics) => {
    const [cicerone, ...peers] = [ours, tomotopy.output, mallet.output].map((fits) =>
      pooled(fits.filter((_, task) => tasks[task].topics === topics)),
    );
    for (const peer of peers) {
      assertClose('the number of tokens', cicerone.tokens, peer.tokens);
      assertClose('the log-likelihood', cicerone.logLikelihood, peer.logLikelihood, 0.1);
    }
    return {
      topics,
      ...versus(cicerone.seconds, { tomotopy: peers[0].seconds, mallet: peers[1].seconds }),
      tokens: cicerone.tokens,
      logLikelihood: {
        cicerone: cicerone.logLikelihood,
        tomotopy: peers[0].logLikelihood,
        mallet: peers[1].logLikelihood,
      },
    };
  });
  const { ratio, timings } = settings[0];
  return { ratio, timings, peers: { ...tomotopy.versions, ...mallet.versions }, sweeps, settings };
}
