import { Button, Group, List, Modal, NumberInput, Select, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconMathFunction } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { workedSteps, workedTable } from '../../shared/figures/statistics.ts';
import { parseMeasure } from '../../shared/measures.ts';
import { Result } from '../components/Result.tsx';
import { useMeasure, usePair } from '../components/TrialControls.tsx';
import { TableView } from '../components/TableView.tsx';
import { useCall } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';

function WorkedExample(): ReactElement {
  const [pair] = usePair();
  const measure = parseMeasure(useMeasure()[0]);
  const [method, setMethod] = useState('atcf');
  const [n, setN] = useState(measure.kind === 'map' ? measure.n : undefined);
  const [query, setQuery] = useState<number>();
  const { data: styles = {} } = useCall('lab.methods', {});
  const answer = useCall('statistics.explain', { params: useParams(), pair, method, n, query });
  return (
    <Stack gap="sm">
      <Group gap="xs" align="flex-end">
        <Select
          label="Method"
          allowDeselect={false}
          data={Object.entries(styles).map(([value, { label }]) => ({ value, label }))}
          value={method}
          onChange={(chosen) => {
            setQuery(answer.data?.query);
            setMethod(chosen!);
          }}
        />
        <NumberInput
          label="n"
          w={150}
          min={1}
          max={100}
          clampBehavior="strict"
          allowDecimal={false}
          placeholder="as many as visited"
          value={n ?? ''}
          onChange={(typed) => setN(Number(typed) || undefined)}
        />
        <Button variant="default" disabled={!answer.data} onClick={() => setQuery(answer.data!.query + 1)}>
          Next traveller
        </Button>
      </Group>
      <Result of={answer}>
        {(list) => (
          <Stack gap="sm">
            <TableView
              table={workedTable(list)}
              maxHeight={260}
              renderCell={(text, row) => (list.list[row].hit ? <b>{text}</b> : text)}
            />
            <List type="ordered" size="sm" spacing={4}>
              {workedSteps(list).map((step) => (
                <List.Item key={step}>{step}</List.Item>
              ))}
            </List>
          </Stack>
        )}
      </Result>
    </Stack>
  );
}

/** Works Eq. 12 through on a real list of the chosen pair. */
export function ExplainButton(): ReactElement {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="subtle" size="compact-xs" leftSection={<IconMathFunction size={14} />} onClick={open}>
        How is MAP computed?
      </Button>
      <Modal opened={opened} onClose={close} size="xl" title="Eq. 12, worked through on a real list">
        <WorkedExample />
      </Modal>
    </>
  );
}
