import { Box, Flex, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { MethodList, Recommendation } from '../../shared/api/traveller.ts';
import { HIT_MARK, listsTable } from '../../shared/figures/traveller.ts';
import { ExportMenu } from '../components/ExportMenu.tsx';
import { Panel } from '../components/Panel.tsx';
import '../components/choice-row.css';

interface ListsProps {
  result: Recommendation;
  chosen?: MethodList;
  poi?: number;
  onChoose(method: string, poi?: number): void;
}

/** The paper's Table VI, with hits in bold as there. A method's name or any of its POIs can be chosen. */
export function Lists({ result, chosen, poi, onChoose }: ListsProps): ReactElement {
  const { lists, truth, pois, top } = result;
  const { title, notes } = listsTable(result);
  return (
    <Panel title={title} notes={notes} actions={<ExportMenu item={listsTable(result)} />}>
      <Flex gap={6} style={{ overflowX: 'auto' }}>
        {lists.map((list) => (
          <Box
            key={list.method}
            role="group"
            aria-label={list.label}
            flex={1}
            miw={104}
            style={{ borderTop: `3px solid ${list.colour}` }}
          >
            <button
              type="button"
              className="choice-row"
              title={list.description}
              aria-pressed={list === chosen}
              onClick={() => onChoose(list.method)}
            >
              <span style={{ fontWeight: 700 }}>{list.label}</span>
            </button>
            {truth && (
              <Text size="xs" c="dimmed" px={6} title={`Hits, and Eq. 12 at n = ${top}`} truncate>
                {list.hits} {list.hits === 1 ? 'hit' : 'hits'}, {list.score!.toFixed(3)}
              </Text>
            )}
            {list.ranking.map((number) => (
              <button
                key={number}
                type="button"
                className="choice-row"
                title={pois[number - 1].name}
                aria-pressed={number === poi}
                onClick={() => onChoose(list.method, number)}
              >
                <span style={{ fontWeight: truth?.includes(number) ? 700 : undefined }}>
                  {truth?.includes(number) && `${HIT_MARK} `}
                  {pois[number - 1].name}
                </span>
              </button>
            ))}
          </Box>
        ))}
      </Flex>
    </Panel>
  );
}
