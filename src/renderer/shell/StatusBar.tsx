import { Button, Group, Progress, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useWorkspace } from '../engine/hooks.ts';
import { useJobs } from '../engine/jobs.ts';

export function StatusBar(): ReactElement {
  const jobs = [...useJobs()];
  const { cities } = useWorkspace();
  const photos = cities.reduce((total, city) => total + city.photos, 0);
  return (
    <Group h="100%" px="md" gap="lg" wrap="nowrap">
      {jobs.length === 0 && (
        <Text size="xs" c="dimmed">
          Ready
        </Text>
      )}
      {jobs.slice(0, 3).map(([id, { label, fraction, cancel }]) => (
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
          <Button size="compact-xs" variant="subtle" onClick={cancel}>
            Cancel
          </Button>
        </Group>
      ))}
      <Text size="xs" c="dimmed" ml="auto" style={{ whiteSpace: 'nowrap' }}>
        {photos.toLocaleString('en')} {photos === 1 ? 'photo' : 'photos'} in {cities.length}{' '}
        {cities.length === 1 ? 'city' : 'cities'}
      </Text>
    </Group>
  );
}
