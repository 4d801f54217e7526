// Each travelogue as it was read, so that its context and its route can be checked against its text.
import { Grid, NavLink, Pagination, Paper, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import type { SpotSummary, TravelogueInFull } from '../../shared/api/travelogues.ts';
import { describeContext } from '../../shared/travel-context.ts';
import { formatCount } from '../../shared/wording.ts';
import { Panel } from '../components/Panel.tsx';
import { Result } from '../components/Result.tsx';
import { Thumbnail } from '../components/Thumbnail.tsx';
import { useCall } from '../engine/hooks.ts';

const PAGE = 8;

function Reader({ travelogue }: { travelogue: TravelogueInFull }): ReactElement {
  const { title, author, level, context, route, blocks } = travelogue;
  const byline = [author, level !== null && `level ${level}`, describeContext(context, 'Context unknown')];
  return (
    <Panel title={title || 'Travelogue'}>
      <Text size="xs" c="dimmed">
        {byline.filter(Boolean).join(' · ')}
      </Text>
      <Text size="sm" my="xs">
        <b>Route:</b> {route.join(' → ') || 'none of this spot’s attractions'}
      </Text>
      <Stack
        gap="xs"
        mah={380}
        tabIndex={0}
        role="group"
        aria-label="Text and photos"
        style={{ overflowY: 'auto' }}
      >
        {blocks.map((block, at) =>
          'text' in block ? (
            <Text key={at} size="sm" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
              {block.text}
            </Text>
          ) : (
            <figure key={at} style={{ margin: 0 }}>
              <Thumbnail file={block.file} alt={block.attraction ?? 'A photo'} width={160} height={120} />
              <Text component="figcaption" size="xs" c="dimmed">
                {block.attraction ?? 'Not matched to an attraction'}
              </Text>
            </figure>
          ),
        )}
      </Stack>
    </Panel>
  );
}

export function Travelogues({ spot }: { spot: SpotSummary }): ReactElement {
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), 200);
  const [page, setPage] = useState(1);
  const [chosen, choose] = useState<number>();
  const list = useCall('travelogues.list', { spot: spot.key, search, skip: (page - 1) * PAGE, take: PAGE });
  const listed = list.data?.travelogues ?? [];
  const id = (listed.find((each) => each.id === chosen) ?? listed.at(0))?.id;
  const travelogue = useCall('travelogues.read', id ? { spot: spot.key, id } : null);
  return (
    <Grid gap="sm">
      <Grid.Col span={5}>
        <Paper withBorder p="sm">
          <TextInput
            aria-label="Search the travelogues"
            placeholder="Search titles and text"
            mb="xs"
            value={typed}
            onChange={(event) => {
              setTyped(event.currentTarget.value);
              setPage(1);
            }}
          />
          <Result of={list}>
            {({ total, travelogues }) => (
              <>
                {travelogues.map((each) => (
                  <NavLink
                    key={each.id}
                    component="button"
                    className="view-link"
                    noWrap
                    label={each.title}
                    description={describeContext(each.context, 'Context unknown')}
                    active={each.id === id}
                    onClick={() => choose(each.id)}
                  />
                ))}
                <Text size="xs" c="dimmed" my="xs">
                  {spot.travelogues > 0
                    ? `${formatCount(total)} found`
                    : 'This spot has no travelogues. Add some under Import.'}
                </Text>
                <Pagination
                  size="xs"
                  withControls={false}
                  hideWithOnePage
                  total={Math.ceil(total / PAGE)}
                  value={page}
                  onChange={setPage}
                />
              </>
            )}
          </Result>
        </Paper>
      </Grid.Col>
      <Grid.Col span={7}>
        <Result of={travelogue}>{(data) => <Reader travelogue={data} />}</Result>
      </Grid.Col>
    </Grid>
  );
}
