import { Group, Input, SegmentedControl, SimpleGrid, Slider } from '@mantine/core';
import { IconTags } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { TOPIC_MODELS, type Topic, type TopicModelName, type TopicReport } from '../../shared/api/topics.ts';
import {
  otherTopics,
  convergenceFigure,
  largestFirst,
  qualityNotes,
  tagList,
  topicMapFigure,
  topicsTable,
} from '../../shared/figures/topics.ts';
import { MOVED_BY } from '../../shared/parameters/moving.ts';
import { CitySelect, useCity } from '../components/CitySelect.tsx';
import { ExportMenu } from '../components/ExportMenu.tsx';
import { FigureView } from '../components/FigureView.tsx';
import { NeedsPhotos } from '../components/NextStep.tsx';
import { Page } from '../components/Page.tsx';
import { Panel } from '../components/Panel.tsx';
import { Result } from '../components/Result.tsx';
import { useCall } from '../engine/hooks.ts';
import type { View } from '../shell/view-definition.ts';
import { useChoice } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { useTopicModel, useTopicNumber } from './choices.ts';
import { StoppedTags } from './StoppedTags.tsx';
import { TopicTags } from './TopicTags.tsx';
import '../components/choice-row.css';

const TAGS_SHOWN = 12;
/** The λ under which readers named topics best in Sievert and Shirley's study. */
const USUAL_RELEVANCE = 0.6;

/** The very largest topic is often just the city's name. */
const firstTheme = <Each extends Topic>(topics: Each[]): Each =>
  largestFirst(topics).find(({ tags }) => tags.every(({ probability }) => probability < 0.3)) ?? topics[0];

function TopicList({
  report,
  chosen,
  onChoose,
}: {
  report: TopicReport;
  chosen: Topic;
  onChoose(number: number): void;
}): ReactElement {
  return (
    <Panel
      title={`${report.topics.length} topics, largest first`}
      actions={<ExportMenu item={topicsTable(report)} />}
      notes={qualityNotes(report)}
    >
      <div style={{ maxHeight: 260, overflowY: 'auto' }}>
        {largestFirst(report.topics).map((topic) => (
          <button
            key={topic.number}
            type="button"
            className="choice-row"
            aria-pressed={topic === chosen}
            onClick={() => onChoose(topic.number)}
          >
            <small>{topic.number}</small>
            <span>{tagList(topic, 6)}</span>
            {(100 * topic.share).toFixed(1)}%
          </button>
        ))}
      </div>
    </Panel>
  );
}

function Topics(): ReactElement {
  const params = useParams();
  const [city, setCity] = useCity();
  const [model, setModel] = useTopicModel();
  const [number, setNumber] = useTopicNumber();
  const [relevance, setRelevance] = useChoice('relevance', USUAL_RELEVANCE);
  const answer = useCall(
    'topics.report',
    city ? { params, city, model, relevance, top: TAGS_SHOWN, layOut: true } : null,
  );
  return (
    <Page
      title="Topics"
      intro="The themes in a city’s tags. A traveller’s profile is their share of each."
      command={['topics', '--city', city, '--model', model, '--relevance', String(relevance)]}
    >
      <NeedsPhotos>
        <Group align="flex-end">
          <CitySelect value={city} onChange={setCity} />
          <SegmentedControl
            aria-label="Model"
            data={Object.entries(TOPIC_MODELS).map(([value, label]) => ({ value, label }))}
            value={model}
            onChange={(value) => setModel(value as TopicModelName)}
          />
          <Input.Wrapper
            size="xs"
            w={330}
            labelElement="div"
            label={`Relevance λ = ${relevance} (0 distinctive, 1 common)`}
          >
            <Slider
              size="sm"
              my={7}
              min={0}
              max={1}
              step={0.05}
              label={null}
              thumbLabel="Relevance"
              value={relevance}
              onChange={setRelevance}
            />
          </Input.Wrapper>
        </Group>
        <Result of={answer} height={440}>
          {(report) => {
            const chosen = report.topics[number - 1] ?? firstTheme(report.topics);
            return (
              <SimpleGrid cols={2} spacing="sm">
                <FigureView
                  figure={topicMapFigure(report, chosen)}
                  height={300}
                  onClick={({ series, point }) =>
                    series === 0 && setNumber(otherTopics(report.topics, chosen)[point].number)
                  }
                />
                <TopicTags report={report} topic={chosen} />
                <TopicList report={report} chosen={chosen} onChoose={setNumber} />
                <FigureView figure={convergenceFigure(report)} height={220} />
                <div style={{ gridColumn: 'span 2' }}>
                  <StoppedTags stopped={report.stopped} />
                </div>
              </SimpleGrid>
            );
          }}
        </Result>
      </NeedsPhotos>
    </Page>
  );
}

export const view: View = {
  id: 'topics',
  title: 'Topics',
  icon: IconTags,
  section: 'Explore',
  order: 2,
  keywords: 'tags stop lda',
  movedBy: MOVED_BY.topics,
  parameters: ['nz', 'tagOnce', 'tagUsers', 'alpha', 'iterations', 'seed', 'stopTags', 'keepTags'],
  Component: Topics,
};
