import { Button, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import type { TopicReport } from '../../shared/api/topics.ts';
import { Panel } from '../components/Panel.tsx';
import { useParams } from '../state/params.ts';
import { operate } from '../state/user-state.ts';
import { parseTags } from '../../shared/tag-list.ts';

export function StoppedTags({ stopped }: Pick<TopicReport, 'stopped'>): ReactElement {
  const own = parseTags(useParams((params) => params.stopTags));
  return (
    <Panel
      title="Stopped tags"
      notes={['Yours, then this city’s commonest from the built-in list. Click one to keep it.']}
    >
      <Group gap={4}>
        {[...new Set([...own, ...stopped.map(({ tag }) => tag)])].map((tag) => (
          <Button
            key={tag}
            size="compact-xs"
            mih={24}
            fw={400}
            variant={own.includes(tag) ? 'filled' : 'default'}
            aria-label={`Keep ${tag}`}
            onClick={() => operate({ do: 'stopTag', tag, stopped: false })}
          >
            {tag}
          </Button>
        ))}
      </Group>
    </Panel>
  );
}
