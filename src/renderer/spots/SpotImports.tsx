import { Button, Group, Modal, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { SpotDetails, SpotImport } from '../../shared/api/travelogues.ts';
import { describeHoldings } from '../../shared/figures/spots.ts';
import { Panel } from '../components/Panel.tsx';
import { useAction, useWorkspace } from '../engine/hooks.ts';
import { spotWork, tellDeleted } from '../import/removal.ts';

export function SpotImports({ spot }: { spot: SpotDetails }): ReactElement {
  const { synthetic } = useWorkspace();
  const [doomed, setDoomed] = useState<SpotImport>();
  const removal = useAction('travelogues.remove');
  const keep = (): void => setDoomed(undefined);
  return (
    <Panel title={`Imports into ${spot.name}`}>
      {spot.imports.map((each) => (
        <Group key={each.id} justify="space-between" wrap="nowrap" py={3}>
          <Text size="sm">
            <b>{each.label}</b>: {describeHoldings(each)}
          </Text>
          <Button
            variant="default"
            flex="none"
            disabled={synthetic}
            aria-label={`Remove ${each.label}`}
            onClick={() => setDoomed(each)}
          >
            Remove…
          </Button>
        </Group>
      ))}
      {doomed && (
        <Modal opened title={`Remove ${doomed.label}?`} onClose={keep}>
          <Text size="sm">
            This takes {describeHoldings(doomed)} out of {spot.name}, with any labels corrected on them. What
            a later import also holds stays. {spotWork(spot.imports.length === 1)} Your files stay as they
            are.
          </Text>
          <Group justify="flex-end" gap="xs" mt="md">
            <Button variant="default" data-autofocus onClick={keep}>
              Keep
            </Button>
            <Button
              color="red.9"
              loading={removal.running}
              onClick={() => removal.run({ spot: spot.key, import: doomed.id }).then(tellDeleted).then(keep)}
            >
              Remove
            </Button>
          </Group>
        </Modal>
      )}
    </Panel>
  );
}
