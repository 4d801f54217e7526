// The participants' mode: every window of the workspace shows the booth and nothing else, until the PIN is given.
import { Button, Container, Group, PasswordInput, Popover, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { HANDOVER, type Handover } from '../../shared/api/selection.ts';
import { useChoice } from '../state/navigation.ts';
import { Ballots, useVoter, Welcome } from './Booth.tsx';

/** It is stored as typed, so it must not be anyone's password. */
const PIN = /^\d{4,8}$/;

export const useHandover = (): [Handover | null, (handover: Handover | null) => void] =>
  useChoice<Handover | null>(HANDOVER, null, { keep: true });

interface PinButtonProps {
  label: string;
  help: string;
  action: string;
  variant?: string;
  /** Gives what is wrong with the PIN, if anything. */
  onPin(pin: string): string | void;
}

export function PinButton({ label, help, action, variant, onPin }: PinButtonProps): ReactElement {
  const [pin, setPin] = useState('');
  const [error, setError] = useState<string>();
  return (
    <Popover width={280} position="bottom-end" shadow="md" trapFocus onClose={() => setPin('')}>
      <Popover.Target>
        <Button variant={variant}>{label}</Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack
          component="form"
          gap="xs"
          onSubmit={(event) => {
            event.preventDefault();
            setError(PIN.test(pin) ? (onPin(pin) ?? undefined) : 'A PIN has 4 to 8 digits.');
          }}
        >
          <Text size="xs">{help}</Text>
          <PasswordInput
            label="PIN"
            inputMode="numeric"
            autoComplete="one-time-code"
            error={error}
            value={pin}
            onChange={(event) => setPin(event.target.value)}
          />
          <Button type="submit">{action}</Button>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}

/** Shows its children unless the workspace is handed over to voters. */
export function UnlessHandedOver({ children }: { children: ReactNode }): ReactNode {
  const [handover, setHandover] = useHandover();
  const [voter, setVoter] = useVoter();
  if (!handover) return children;
  return (
    <Container component="main" size="lg" py="md">
      <Group justify="space-between" mb="sm">
        <Title order={1} fz="lg">
          A vote on photo galleries
        </Title>
        <PinButton
          label="For the organiser"
          variant="subtle"
          help="Give the PIN to return to the workbench."
          action="Unlock"
          onPin={(pin) => (pin === handover.pin ? setHandover(null) : 'That is not the PIN.')}
        />
      </Group>
      {voter ? (
        <Ballots key={voter} spot={handover.spot} study={handover.study} />
      ) : (
        <Welcome onStart={setVoter} />
      )}
    </Container>
  );
}
