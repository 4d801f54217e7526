import { Button, Group, Progress, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCorpusWords, useWorkspace } from '../engine/hooks.ts';
import { useJobs } from '../engine/jobs.ts';
import { counted } from '../../shared/wording.ts';

export function StatusBar(): ReactElement {
  const all = [...useJobs()];
  // Calls that wait for the same stage are one job to the user, and it stops only when all of them leave.
  const jobs = all.filter((entry) => entry === all.find(([, { label }]) => label === entry[1].label));
  const cancel = (label: string): void => all.forEach(([, job]) => job.label === label && job.cancel());
  const { cities } = useWorkspace();
  const say = useCorpusWords();
  const photos = cities.reduce((total, city) => total + city.photos, 0);
  return (
    <Group h="100%" px="md" gap="lg" wrap="nowrap">
      {jobs.length === 0 && (
        <Text size="xs" c="dimmed">
          Ready
        </Text>
      )}
      {jobs.slice(0, 3).map(([id, { label, fraction }]) => (
        <Group key={id} gap="xs" wrap="nowrap" miw={0}>
          <Progress
            w={80}
            size="sm"
            value={100 * (fraction ?? 1)}
            striped={fraction === undefined}
            aria-label={label}
          />
          <Text size="xs" truncate>
            {label}
          </Text>
          <Button size="compact-xs" variant="subtle" onClick={() => cancel(label)}>
            Cancel
          </Button>
        </Group>
      ))}
      {photos > 0 && (
        <Text size="xs" c="dimmed" ml="auto" style={{ whiteSpace: 'nowrap' }}>
          {counted(photos, say('photo'))} in {counted(cities.length, 'city', 'cities')}
        </Text>
      )}
    </Group>
  );
}
