// Table V: some topics of the author-topic model.
import type { Cell } from '../../../../shared/figure.ts';
import { descendingOrder } from '../../../methods/math/lists.ts';
import { tagsByTopic, topicSizes } from '../../../methods/topics/model.ts';
import { topicsStage, vocabularyStage } from '../../stages/topics.ts';
import type { ReproduceItem } from '../item.ts';
import { likeThePaper, requireMining } from './needs.ts';
import { PUBLISHED_TOPICS, publishedTable } from './published.ts';

const TOPICS = 100;
const TAGS = 10;

type Topics = typeof PUBLISHED_TOPICS;

const columnsOf = (topics: Topics): string[] =>
  topics.flatMap(({ topic }) => [`Topic ${topic}`, 'Probability']);
const rowsOf = (topics: Topics): Cell[][] =>
  Array.from({ length: TAGS }, (_, rank) =>
    topics.flatMap(({ tags, shares }) => [tags[rank] ?? null, shares[rank] ?? null]),
  );

export const table5: ReproduceItem = {
  id: 'table-5',
  paper: 'atcf',
  label: 'Table V',
  title: 'Three topics and their tags',
  about:
    'The paper picks three of 100 topics learnt in London. Some read as categories, such as bars, and others as neighbourhoods.',
  async build(job, params) {
    const city = likeThePaper(await requireMining(job, params), 'London');
    const [model, { tagNames }] = await Promise.all([
      job.get(topicsStage.author(city, { ...params, nz: TOPICS })),
      job.get(vocabularyStage(city, params)),
    ]);
    const [sizes, byTopic] = [topicSizes(model), tagsByTopic(model)];
    const topics = Array.from(descendingOrder(sizes).subarray(0, 3), (topic) => {
      const top = byTopic[topic].toSorted((a, b) => b.count - a.count).slice(0, TAGS);
      return {
        topic: topic + 1,
        tags: top.map(({ tag }) => tagNames[tag]),
        shares: top.map(({ count }) => count / sizes[topic]),
      };
    });
    return {
      shown: [
        {
          title: `Topics in ${city.name}`,
          columns: columnsOf(topics),
          rows: rowsOf(topics),
          notes: [`The three largest of N_z = ${TOPICS} topics, not picked for their looks.`],
        },
        publishedTable('Table V', columnsOf(PUBLISHED_TOPICS), rowsOf(PUBLISHED_TOPICS)),
      ],
      claims: [],
    };
  },
};
