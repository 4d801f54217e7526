// Training with live loss curves, and the saved models.
import { Button, Group, Select, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { SpotSummary } from '../../shared/api/travelogues.ts';
import { lossFigure, modelsTable } from '../../shared/figures/matching.ts';
import { formatCount } from '../../shared/wording.ts';
import { FigureView } from '../components/FigureView.tsx';
import { NextStep } from '../components/NextStep.tsx';
import { Notice, Result } from '../components/Result.tsx';
import { TableView } from '../components/TableView.tsx';
import { useAction, useCall, type Action } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';

interface ModelsProps {
  spot: SpotSummary;
  training: Action<'matching.train'>;
  onLabelled(): void;
}

export function Models({
  spot: { key: spot, traveloguePhotos },
  training,
  onLabelled,
}: ModelsProps): ReactElement {
  const params = useParams();
  const saved = useCall('matching.models', { spot });
  const labelling = useAction('matching.label');
  const removal = useAction('matching.removeModel');
  const restoring = useAction('matching.restoreModel');
  const [removed, setRemoved] = useState<{ spot: string; model: number }>();
  const [chosen, choose] = useState<string | null>(null);
  const models = saved.data ?? [];
  const model = models.find(({ id }) => String(id) === chosen) ?? models.at(0);
  const busy = [training, labelling].find(({ running }) => running);
  const curve = training.running ? (training.data?.curve ?? []) : model?.curve;
  function train(): void {
    choose(null);
    void training.run({ spot, params });
  }
  async function label(): Promise<void> {
    if (await labelling.run({ spot, params, model: model?.id })) onLabelled();
  }
  async function remove(): Promise<void> {
    const which = { spot, model: model!.id };
    if ((await removal.run(which)) !== undefined) setRemoved(which);
  }
  function restore(): void {
    setRemoved(undefined);
    void restoring.run({ spot });
  }
  return (
    <>
      {removed?.spot === spot && (
        <Notice action="Undo" onAct={restore}>
          Model {removed.model} was removed.
        </Notice>
      )}
      <Result of={saved}>
        {() =>
          !curve ? (
            <NextStep message="This spot has no model yet. Training takes seconds once the photos have been looked at, and the model is kept in the workspace.">
              <Button onClick={train}>Train the CNN-RNN</Button>
            </NextStep>
          ) : (
            <Stack gap="sm" aria-busy={busy !== undefined}>
              <Group gap="xs" align="flex-end">
                <Select
                  label="Model"
                  w={90}
                  allowDeselect={false}
                  disabled={!model}
                  data={models.map(({ id }) => String(id))}
                  value={model ? String(model.id) : null}
                  onChange={choose}
                />
                <Button disabled={!model || !!busy || traveloguePhotos === 0} onClick={label}>
                  Label {formatCount(traveloguePhotos)} travelogue photos
                </Button>
                <Button variant="default" disabled={!!busy} onClick={train}>
                  Train again
                </Button>
                {busy ? (
                  <Button variant="default" ml="auto" onClick={busy.cancel}>
                    Cancel
                  </Button>
                ) : (
                  <Button variant="default" ml="auto" onClick={remove}>
                    Remove model
                  </Button>
                )}
              </Group>
              {busy && (
                <Text size="sm" c="dimmed" role="status">
                  {busy.progress?.label ?? 'Starting'}…
                </Text>
              )}
              <FigureView figure={lossFigure(curve)} height={250} />
              {model && <TableView table={modelsTable(models)} />}
            </Stack>
          )
        }
      </Result>
    </>
  );
}
