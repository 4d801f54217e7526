import { Box } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Topic, TopicQuality, TopicReport } from '../../shared/api/topics.ts';
import { PALETTE } from '../../shared/figure.ts';
import { describeQuality, topicWordsTable } from '../../shared/figures/topics.ts';
import { ExportMenu } from '../components/ExportMenu.tsx';
import { Panel } from '../components/Panel.tsx';
import { operate } from '../state/user-state.ts';

export function TopicTags({
  report,
  topic,
}: {
  report: TopicReport;
  topic: Topic & TopicQuality;
}): ReactElement {
  const most = Math.max(...topic.tags.map(({ total }) => total));
  const bar = (count: number, total: number): string => {
    const [own, all] = [count, total].map((tokens) => `${(100 * tokens) / most}%`);
    return `linear-gradient(to right, ${PALETTE.orange} ${own}, ${PALETTE.grey}55 ${own} ${all}, transparent ${all})`;
  };
  return (
    <Panel
      title={`Topic ${topic.number}: ${(100 * topic.share).toFixed(1)}% of tokens`}
      actions={<ExportMenu item={topicWordsTable(report, [topic])} />}
      notes={[
        describeQuality(topic),
        'Bars are a tag’s tokens in this topic and in all; figures are its probability here. Click a tag to stop it.',
      ]}
    >
      {topic.tags.map(({ tag, count, total, probability }) => (
        <button
          key={tag}
          type="button"
          className="choice-row"
          title={`Add ${tag} to the stop list`}
          onClick={() => operate({ do: 'stopTag', tag, stopped: true })}
        >
          <span>{tag}</span>
          <Box w="38%" h={10} style={{ backgroundImage: bar(count, total) }} />
          {probability.toFixed(3)}
        </button>
      ))}
    </Panel>
  );
}
