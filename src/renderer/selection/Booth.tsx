// What a voter sees: a welcome, and then their ballots.
import { Box, Button, Fieldset, Group, Paper, Stack, Text, TextInput, Title } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { useState, type ReactElement, type ReactNode } from 'react';
import { letterOf } from '../../shared/figures/selection.ts';
import { NextStep } from '../components/NextStep.tsx';
import { Result } from '../components/Result.tsx';
import { useAction, useCall } from '../engine/hooks.ts';
import { useChoice } from '../state/navigation.ts';
import { PhotoGrid } from './PhotoTile.tsx';

/** A click that comes sooner was meant for the ballot before. */
const SEEING_MS = 1000;

export const useVoter = (): [string, (voter: string) => void] => useChoice('selection.voter', '');

export function Welcome({ onStart }: { onStart(voter: string): void }): ReactElement {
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
            autoComplete="off"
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

/** Its buttons wait until it has been on screen for a moment. */
function OnceSeen({ busy, children }: { busy: boolean; children: ReactNode }): ReactElement {
  const [isSeen, setSeen] = useState(false);
  useTimeout(() => setSeen(true), SEEING_MS, { autoInvoke: true });
  return (
    <Fieldset variant="unstyled" disabled={busy || !isSeen}>
      {children}
    </Fieldset>
  );
}

export function Ballots({ spot, study }: { spot: string; study: number }): ReactElement {
  const [voter, setVoter] = useVoter();
  const request = { spot, study, voter };
  const answer = useCall('selection.ballot', request);
  const [vote, unvote] = [useAction('selection.vote'), useAction('selection.unvote')];
  const busy = answer.running || vote.running || unvote.running;
  return (
    <Result of={answer}>
      {({ done, total, ballot, lastVote }) => {
        const cast = (choice: number | null): unknown => vote.run({ ...request, ballot: ballot!.id, choice });
        const always = (
          <>
            <Button
              variant="default"
              disabled={!lastVote}
              onClick={() => unvote.run({ ...request, vote: lastVote })}
            >
              Undo last vote
            </Button>
            <Button variant="default" onClick={() => setVoter('')}>
              Next voter
            </Button>
          </>
        );
        return (
          <OnceSeen key={ballot?.id} busy={busy}>
            {ballot ? (
              <Paper withBorder p="sm">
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
                        <PhotoGrid
                          photos={photos}
                          alt={(at) => `Gallery ${letterOf(place)}, photo ${at + 1}`}
                        />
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
            ) : (
              <NextStep message={`Thank you. All ${total} of your ballots are cast.`}>{always}</NextStep>
            )}
          </OnceSeen>
        );
      }}
    </Result>
  );
}
