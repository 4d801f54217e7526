import { Group, NavLink, Progress, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { RankedRoute, RouteAdvice } from '../../shared/api/routes.ts';
import { describeUsedContext, routesTable, routeText } from '../../shared/figures/routes.ts';
import { formatCount } from '../../shared/wording.ts';
import { ExportMenu } from '../components/ExportMenu.tsx';
import { Panel } from '../components/Panel.tsx';

const MOST_LISTED = 50;

interface RankedRoutesProps {
  advice: RouteAdvice;
  rank: number;
  colour: string;
  onPick(route: RankedRoute): void;
}

export function RankedRoutes({ advice, rank, colour, onPick }: RankedRoutesProps): ReactElement {
  const { routes, trips } = advice;
  const cut =
    routes.length > MOST_LISTED ? [`The first ${MOST_LISTED} of ${routes.length}; an export has all.`] : [];
  return (
    <Panel
      title={`Ranked: ${describeUsedContext(advice)}`}
      notes={cut}
      actions={<ExportMenu item={routesTable(advice)} />}
    >
      {routes.slice(0, MOST_LISTED).map((route, at) => (
        <NavLink
          key={at}
          component="button"
          className="view-link"
          color="gray"
          active={at === rank}
          aria-pressed={at === rank}
          onClick={() => onPick(route)}
          label={
            <>
              <Text component="span" size="xs" c="var(--mantine-color-text)">
                {at + 1}. {routeText(route)}
              </Text>
              <Group gap="xs" wrap="nowrap">
                <Progress
                  aria-hidden
                  value={(100 * route.support) / trips}
                  color={colour}
                  size="sm"
                  flex={1}
                />
                <Text component="span" size="xs" c="dimmed">
                  {formatCount(route.support)} of {formatCount(trips)}
                </Text>
              </Group>
            </>
          }
        />
      ))}
    </Panel>
  );
}
