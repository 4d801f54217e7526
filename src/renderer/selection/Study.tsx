import { Box, Button, Group, Paper, Stack, Text, TextInput, Title } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { letterOf } from '../../shared/figures/selection.ts';
import type { ModeProps } from '../components/modes.tsx';
import { NextStep } from '../components/NextStep.tsx';
import { Result } from '../components/Result.tsx';
import { useAction, useCall } from '../engine/hooks.ts';
import { useSpot } from '../spots/SpotSelect.tsx';
import { useChoice } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { PhotoGrid } from './PhotoTile.tsx';
import { SelectionPage } from './SelectionPage.tsx';

function Welcome({ onStart }: { onStart(voter: string): void }): ReactElement {
  const [name, setName] = useState('');
  return (
    <NextStep message="You will see several galleries of each attraction, unnamed and in a random order. Pick the one that shows it best: typical views, without repeats. You can stop at any time.">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onStart(name.trim());
        }}
      >
        <Group gap="xs" align="flex-end">
          <TextInput
            label="Your name or code"
            maxLength={100}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Button type="submit" disabled={!name.trim()}>
            Start voting
          </Button>
        </Group>
      </form>
    </NextStep>
  );
}

function Booth({ spot, voter, onLeave }: { spot?: string; voter: string; onLeave(): void }): ReactElement {
  const request = { spot, voter, params: useParams() };
  const answer = useCall('selection.ballot', request);
  const [vote, unvote] = [useAction('selection.vote'), useAction('selection.unvote')];
  const busy = answer.running || vote.running || unvote.running;
  return (
    <Result of={answer}>
      {({ done, total, ballot }) => {
        const cast = (choice: number | null): unknown =>
          busy || vote.run({ ...request, ballot: ballot!.id, choice });
        const always = (
          <>
            <Button variant="default" disabled={done === 0} onClick={() => busy || unvote.run(request)}>
              Undo last vote
            </Button>
            <Button variant="default" onClick={onLeave}>
              Next voter
            </Button>
          </>
        );
        if (!ballot)
          return <NextStep message={`Thank you. All ${total} of your ballots are cast.`}>{always}</NextStep>;
        return (
          <Paper withBorder p="sm" data-stale={busy}>
            <Stack gap="xs">
              <Group justify="space-between" wrap="nowrap">
                <Title order={2} fz="md">
                  Which gallery shows {ballot.attraction} best?
                </Title>
                <Text size="xs" c="dimmed" role="status" flex="none">
                  Ballot {done + 1} of {total}
                </Text>
              </Group>
              {ballot.galleries.map((photos, place) => (
                <Group key={place} wrap="nowrap" gap="sm">
                  <Button variant="light" w={88} flex="none" onClick={() => cast(place)}>
                    Choose {letterOf(place)}
                  </Button>
                  <Box flex={1}>
                    <PhotoGrid photos={photos} alt={(at) => `Gallery ${letterOf(place)}, photo ${at + 1}`} />
                  </Box>
                </Group>
              ))}
              <Group gap="xs">
                <Button variant="default" mr="auto" onClick={() => cast(null)}>
                  No preference
                </Button>
                {always}
              </Group>
            </Stack>
          </Paper>
        );
      }}
    </Result>
  );
}

export function Study({ modes }: ModeProps): ReactElement {
  const spot = useSpot()[0]?.key;
  const [voter, setVoter] = useChoice('selection.voter', '');
  return (
    <SelectionPage intro="The paper’s user study, for your own voters." modes={modes}>
      {voter ? (
        <Booth key={voter} spot={spot} voter={voter} onLeave={() => setVoter('')} />
      ) : (
        <Welcome onStart={setVoter} />
      )}
    </SelectionPage>
  );
}
