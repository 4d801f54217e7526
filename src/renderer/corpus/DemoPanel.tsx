import { Button, Group, NumberInput, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { MOST_TASTE, type DemoRecipe } from '../../shared/api/demo.ts';
import { Panel } from '../components/Panel.tsx';
import { useAction } from '../engine/hooks.ts';

export function DemoPanel({ recipe }: { recipe: DemoRecipe }): ReactElement {
  const [taste, setTaste] = useState<number | string>(recipe.taste);
  const [seed, setSeed] = useState<number | string>(recipe.seed);
  const open = useAction('demo.open');
  const wanted = { taste: Number(taste), seed: Number(seed) };
  return (
    <Panel title="This is a demo corpus">
      <Group align="flex-end" wrap="nowrap">
        <Text size="xs" flex={1}>
          Its people and photos are invented; its landmarks are real. At taste 0 fame and season alone decide
          where people go; at 2 their likings mostly do.
        </Text>
        <NumberInput
          label="Strength of taste"
          w={120}
          min={0}
          max={MOST_TASTE}
          step={0.5}
          value={taste}
          onChange={setTaste}
        />
        <NumberInput
          label="Corpus seed"
          w={100}
          min={0}
          allowDecimal={false}
          value={seed}
          onChange={setSeed}
        />
        <Button
          loading={open.running}
          disabled={wanted.taste === recipe.taste && wanted.seed === recipe.seed}
          onClick={() => open.run(wanted)}
        >
          Make and open
        </Button>
      </Group>
    </Panel>
  );
}
