// Gibbs sampling on the parks' tags against tomotopy and MALLET: one thread each, the same priors and sweeps.
// The ratio is the author-topic model's at 50 topics; `settings` holds the others.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listAt, sum } from '../../src/main/methods/math/lists.ts';
import { documentsOf } from '../../src/main/methods/topics/documents.ts';
import { fitTopics } from '../../src/main/methods/topics/fit.ts';
import type { TagCorpus, TopicUnit } from '../../src/main/methods/topics/tag-corpus.ts';
import { scratchFolder } from '../../test/support/scratch.ts';
import { versus, type Result } from '../harness.ts';
import { readParks } from '../parks.ts';
import { java, python } from '../peers.ts';

const sweeps = 200;
/** A large, a middling and a small park. */
const parks = ['jotr', 'badl', 'grba'];
const settings: { unit: TopicUnit; topics: number }[] = [
  { unit: 'author', topics: 50 },
  { unit: 'author', topics: 10 },
  { unit: 'author', topics: 200 },
  { unit: 'photo', topics: 50 },
];

interface Fit {
  seconds: number;
  logLikelihood: number;
}

/** One document a line, with its tags in the order in which we sample them. */
function writeDocuments(corpus: TagCorpus, unit: TopicUnit): string {
  const documents = documentsOf(corpus, unit);
  const file = join(scratchFolder(), 'documents.txt');
  writeFileSync(file, Array.from(documents.author, (_, i) => listAt(documents, i).join(' ')).join('\n'));
  return file;
}

export default async function (): Promise<Result> {
  const corpora = readParks().flatMap(({ name, corpus }) => (parks.includes(name) ? [corpus] : []));
  const tokens = sum(corpora.map(({ tags }) => tags.items.length));
  const tasks = settings.flatMap((setting) =>
    corpora.map((corpus) => ({ ...setting, corpus, file: writeDocuments(corpus, setting.unit) })),
  );
  const tomotopy = python<Fit[]>('topics_tomotopy.py', {
    needs: ['tomotopy'],
    input: tasks.map(({ file, topics }) => ({ file, topics, sweeps })),
  });
  const mallet = java<Fit[]>(
    'mallet',
    tasks.flatMap(({ file, topics }) => [file, `${topics}`, `${sweeps}`]),
  );
  const ours = tasks.map(({ corpus, unit, topics }) =>
    fitTopics(corpus, { unit, topics, iterations: sweeps, seed: 1 }),
  );

  const results = settings.map((setting, index) => {
    const own = (fits: Fit[]): Fit[] => fits.slice(index * corpora.length, (index + 1) * corpora.length);
    const seconds = (fits: Fit[]): number => sum(own(fits).map((fit) => fit.seconds));
    const likelihood = (fits: Fit[]): number =>
      sum(own(fits).map((fit, park) => fit.logLikelihood * corpora[park].tags.items.length)) / tokens;
    return {
      ...setting,
      ...versus(seconds(ours), { tomotopy: seconds(tomotopy.output), mallet: seconds(mallet.output) }),
      tokensPerSecond: (tokens * sweeps) / seconds(ours),
      logLikelihood: {
        cicerone: likelihood(ours),
        tomotopy: likelihood(tomotopy.output),
        mallet: likelihood(mallet.output),
      },
    };
  });
  const { ratio, timings } = results[0];
  return {
    ratio,
    timings,
    peers: { ...tomotopy.versions, ...mallet.versions },
    tokens,
    sweeps,
    settings: results,
  };
}
