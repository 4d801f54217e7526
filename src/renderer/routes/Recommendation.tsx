// The paper's Figure 5: the route for each of two contexts, in photos.
import { Group, Paper, SimpleGrid, Stack, Switch, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { wordsFor } from '../../shared/experiments.ts';
import {
  describeDifference,
  FIGURE_5_CONTEXTS,
  routeText,
  SIDES,
  stopsOnlyIn,
} from '../../shared/figures/routes.ts';
import { Page } from '../components/Page.tsx';
import { Problem, Result } from '../components/Result.tsx';
import { TracedBy } from '../components/TracedBy.tsx';
import { useCall } from '../engine/hooks.ts';
import { SaveRun } from '../runs/SaveRun.tsx';
import { ContextSelect } from '../spots/ContextSelect.tsx';
import { useChoice } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { RankedRoutes } from './RankedRoutes.tsx';
import { RouteInPhotos } from './RouteInPhotos.tsx';
import { RouteMap } from './RouteMap.tsx';
import type { PartProps } from './source.ts';

export function Recommendation({ source, controls }: PartProps): ReactElement {
  const [both, setBoth] = useChoice('routes.contexts', FIGURE_5_CONTEXTS);
  const [compare, setCompare] = useChoice('routes.compare', true);
  const contexts = compare ? both : both.slice(0, 1);
  const input = { ...source, contexts, params: useParams() };
  const answer = useCall('routes.recommend', input);
  const advice = answer.data?.advice.slice(0, contexts.length) ?? [];
  // A route is picked by its stops, so the pick lapses when the list no longer has it.
  const [picked, setPicked] = useState(['', '']);
  const ranks = advice.map(({ routes }, side) =>
    Math.max(
      0,
      routes.findIndex((route) => routeText(route) === picked[side]),
    ),
  );
  const shown = advice.map(({ routes }, side) => routes.at(ranks[side]));

  return (
    <Page
      title="Routes"
      intro="The routes that people took in a context like yours."
      command={wordsFor('routes.recommend', input)}
      actions={<SaveRun of={answer} />}
    >
      <Group justify="space-between" align="flex-end">
        {controls}
        <Switch
          label="Compare two contexts"
          mb={6}
          checked={compare}
          onChange={(event) => setCompare(event.currentTarget.checked)}
        />
      </Group>
      {answer.error && <Problem error={answer.error} retry={answer.retry} />}
      <SimpleGrid cols={2} spacing="sm">
        {contexts.map((context, side) => (
          <Paper
            key={side}
            component="section"
            aria-label={`Route ${SIDES[side].letter}`}
            withBorder
            p="sm"
            style={{ borderTop: `3px solid ${SIDES[side].colour}` }}
          >
            <Stack gap="xs">
              <ContextSelect
                label={`Context ${SIDES[side].letter}`}
                value={context}
                onChange={(next) => setBoth(both.with(side, next))}
              />
              <Result of={{ ...answer, data: advice[side], error: null }}>
                {(own) => (
                  <RouteInPhotos
                    key={own.source}
                    other={advice[1 - side]}
                    source={source}
                    advice={own}
                    rank={ranks[side]}
                    colour={SIDES[side].colour}
                    marked={stopsOnlyIn(shown[side], shown[1 - side])}
                  />
                )}
              </Result>
            </Stack>
          </Paper>
        ))}
        {!compare && <RouteMap advice={advice} routes={shown} height={520} />}
      </SimpleGrid>
      <Stack gap="sm" data-stale={answer.stale}>
        {compare && (
          <>
            <Text size="sm" role="status">
              {describeDifference(advice, shown)}
            </Text>
            <RouteMap advice={advice} routes={shown} height={340} />
          </>
        )}
        <TracedBy answer={answer}>
          <SimpleGrid cols={contexts.length} spacing="sm">
            {advice.map(
              (own, side) =>
                own.routes.length > 0 && (
                  <RankedRoutes
                    key={side}
                    advice={own}
                    rank={ranks[side]}
                    colour={SIDES[side].colour}
                    onPick={(route) => setPicked(picked.with(side, routeText(route)))}
                  />
                ),
            )}
          </SimpleGrid>
        </TracedBy>
        <Text size="xs" c="dimmed">
          “Go” is the share of the context’s trajectories that pass a stop
          {compare && ', against that in the other context'}. {advice[0]?.notes.join(' ')}
        </Text>
      </Stack>
    </Page>
  );
}
