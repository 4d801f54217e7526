import { Anchor, Group, Loader, Table, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { ReproducedItem } from '../../shared/api/reproduce.ts';
import { PAPERS, tally } from '../../shared/figures/reproduction.ts';
import { Panel } from '../components/Panel.tsx';
import { Symbols } from '../components/Symbols.tsx';
import { Verdict } from './ItemSection.tsx';

export const isReady = ({ shown, lacks }: ReproducedItem): boolean => Boolean(shown ?? lacks);

interface SummaryProps {
  /** Of one paper. */
  items: ReproducedItem[];
  /** The one being computed. */
  busy?: ReproducedItem;
  open(id: string): void;
}

export function Summary({ items, busy, open }: SummaryProps): ReactElement {
  const { name, citation } = PAPERS[items[0].paper];
  const line = (text: string, mark: ReactElement | false): ReactElement => (
    <Group key={text} justify="space-between" wrap="nowrap" mih={24}>
      <Text size="sm">
        <Symbols>{text}</Symbols>
      </Text>
      {mark}
    </Group>
  );
  return (
    <Panel
      title={name}
      notes={[citation]}
      actions={
        <Text size="xs" c="dimmed">
          {tally(items)}
        </Text>
      }
    >
      <Table verticalSpacing={3} highlightOnHover>
        <Table.Tbody>
          {items.map((item) => (
            <Table.Tr key={item.id}>
              <Table.Th scope="row" w={120} style={{ verticalAlign: 'top' }}>
                <Anchor
                  component="button"
                  size="sm"
                  mih={24}
                  disabled={!isReady(item)}
                  c={isReady(item) ? undefined : 'dimmed'}
                  onClick={() => open(item.id)}
                >
                  {item.label}
                </Anchor>
              </Table.Th>
              <Table.Td>
                {item.claims?.length
                  ? item.claims.map(({ claim, verdict }) => line(claim, <Verdict verdict={verdict} />))
                  : line(item.title, item.lacks ? <Verdict /> : item === busy && <Loader size="xs" />)}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Panel>
  );
}
