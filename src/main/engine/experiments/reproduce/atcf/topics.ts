// Table V: some topics of the author-topic model.
import type { Topic } from '../../../../../shared/api/topics.ts';
import { largestFirst, topicWordsTable } from '../../../../../shared/figures/topics.ts';
import type { ReproduceItem } from '../item.ts';
import { likeThePaper, requireMining } from './needs.ts';
import { PUBLISHED_TOPICS, publishedTable } from './published.ts';

export const table5: ReproduceItem = {
  id: 'table-5',
  paper: 'atcf',
  label: 'Table V',
  title: 'Three topics and their tags',
  about:
    'The paper picks three of 100 topics learnt in London. Some read as categories, such as bars, and others as neighbourhoods. Ours are picked by rule: the three largest in which no tag takes a third.',
  async build(job, params) {
    const city = likeThePaper(await requireMining(job, params), 'London').key;
    const report = await job.call('topics.report', { params: { ...params, nz: 100 }, city });
    const isBroad = ({ tags }: Topic): number => Number(tags[0]?.probability < 1 / 3);
    const broadFirst = largestFirst(report.topics).sort((a, b) => isBroad(b) - isBroad(a));
    const published = publishedTable(
      'Table V',
      PUBLISHED_TOPICS.flatMap(({ topic }) => [`Topic ${topic}`, 'Probability']),
      PUBLISHED_TOPICS[0].tags.map((_, rank) =>
        PUBLISHED_TOPICS.flatMap(({ tags, shares }) => [tags[rank], shares[rank]]),
      ),
    );
    return {
      shown: [topicWordsTable(report, broadFirst.slice(0, 3)), published],
      claims: [],
    };
  },
};
