// Table V: some topics of the author-topic model.
import { largestFirst, topicWordsTable } from '../../../../shared/figures/topics.ts';
import type { ReproduceItem } from '../item.ts';
import { likeThePaper, requireMining } from './needs.ts';
import { PUBLISHED_TOPICS, publishedTable } from './published.ts';

export const table5: ReproduceItem = {
  id: 'table-5',
  paper: 'atcf',
  label: 'Table V',
  title: 'Three topics and their tags',
  about:
    'The paper picks three of 100 topics learnt in London. Some read as categories, such as bars, and others as neighbourhoods. Ours are simply the three largest.',
  async build(job, params) {
    const city = likeThePaper(await requireMining(job, params), 'London').name;
    const report = await job.call('topics.report', { params: { ...params, nz: 100 }, city });
    const published = publishedTable(
      'Table V',
      PUBLISHED_TOPICS.flatMap(({ topic }) => [`Topic ${topic}`, 'Probability']),
      PUBLISHED_TOPICS[0].tags.map((_, rank) =>
        PUBLISHED_TOPICS.flatMap(({ tags, shares }) => [tags[rank], shares[rank]]),
      ),
    );
    return {
      shown: [topicWordsTable(report, largestFirst(report.topics).slice(0, 3)), published],
      claims: [],
    };
  },
};
