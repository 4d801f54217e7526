// The organiser's side of the blind vote.
import { Button, Group, Modal, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { describeStudy } from '../../shared/figures/selection.ts';
import type { ModeProps } from '../components/modes.tsx';
import { Result } from '../components/Result.tsx';
import { useAction, useCall } from '../engine/hooks.ts';
import { useSpot } from '../spots/SpotSelect.tsx';
import { useParams } from '../state/params.ts';
import { Ballots, useVoter, Welcome } from './Booth.tsx';
import { PinButton, useHandover } from './Participants.tsx';
import { SelectionPage } from './SelectionPage.tsx';

function Reset({ spot, study }: { spot: string; study: number }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const reset = useAction('selection.reset');
  const [, setVoter] = useVoter();
  async function end(): Promise<void> {
    setAsking(false);
    if (await reset.run({ spot, study })) setVoter('');
  }
  return (
    <>
      <Button variant="default" onClick={() => setAsking(true)}>
        Reset
      </Button>
      <Modal opened={isAsking} title={`End study ${study}?`} onClose={() => setAsking(false)}>
        <Text size="sm">
          No one can vote in it again, and Tally keeps its votes. The next study starts with none.
        </Text>
        <Group justify="flex-end" gap="xs" mt="md">
          <Button variant="default" onClick={() => setAsking(false)}>
            Keep it open
          </Button>
          <Button onClick={end}>End it</Button>
        </Group>
      </Modal>
    </>
  );
}

function OpenStudy({ spot }: { spot: string }): ReactElement {
  const params = useParams();
  const [voter, setVoter] = useVoter();
  const [, setHandover] = useHandover();
  const start = useAction('selection.start');
  async function admit(name: string, pin?: string): Promise<void> {
    const started = await start.run({ spot, params });
    if (!started) return;
    setVoter(name);
    if (pin) setHandover({ spot, study: started.key, pin });
  }
  return (
    <Result of={useCall('selection.studies', { spot })}>
      {(studies) => {
        const study = studies.find(({ ended, withOurs }) => !ended && withOurs === params.studyOurs);
        return (
          <>
            <Group gap="xs" mb="sm" wrap="nowrap">
              <Text size="sm" flex={1}>
                {describeStudy(study)}
              </Text>
              {study && <Reset spot={spot} study={study.key} />}
              <PinButton
                label="Hand over to voters"
                help="The window will show only the ballots, until this PIN is given."
                action="Lock the window"
                onPin={(pin) => void admit('', pin)}
              />
            </Group>
            {voter && study?.settings ? (
              <Ballots key={`${study.key} ${voter}`} spot={spot} study={study.key} />
            ) : (
              <Welcome onStart={admit} />
            )}
          </>
        );
      }}
    </Result>
  );
}

export function Study({ modes }: ModeProps): ReactElement {
  const spot = useSpot()[0]?.key;
  return (
    <SelectionPage intro="The paper’s user study, for your own voters." modes={modes}>
      {spot && <OpenStudy key={spot} spot={spot} />}
    </SelectionPage>
  );
}
