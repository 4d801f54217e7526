// The travelogues' photos with their labels, each of which the user can change.
import { Anchor, Button, Group, Pagination, SegmentedControl, Select, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { LABEL_STATES, type LabelState, type MatchedPhoto } from '../../shared/api/matching.ts';
import type { SpotSummary } from '../../shared/api/travelogues.ts';
import { formatCount } from '../../shared/wording.ts';
import { NextStep } from '../components/NextStep.tsx';
import { Result } from '../components/Result.tsx';
import { useAction, useCall } from '../engine/hooks.ts';
import { showView } from '../state/navigation.ts';
import { PhotoCards, sureness } from './PhotoCards.tsx';

const PAGE = 24;
const STATE_TITLES: Record<LabelState, string> = {
  labelled: 'Labelled',
  unsure: 'Unsure',
  corrected: 'Corrected',
  waiting: 'Not seen',
};

function Correction({
  spot,
  photo,
  attractions,
}: {
  spot: string;
  photo: MatchedPhoto;
  attractions: string[];
}): ReactElement {
  const correction = useAction('matching.correct');
  const correct = (attraction?: string | null): void =>
    void correction.run({ spot, photo: photo.id, attraction });
  // Options go by place, since an attraction may have any name.
  const choices = [null, ...attractions];
  return (
    <>
      <Select
        aria-label={`Attraction of photo ${photo.id}`}
        placeholder="No label"
        searchable
        allowDeselect={false}
        data={choices.map((name, at) => ({ value: String(at), label: name ?? 'None of them' }))}
        value={
          photo.attraction !== null || photo.isCorrected ? String(choices.indexOf(photo.attraction)) : null
        }
        onOptionSubmit={(at) => correct(choices[Number(at)])}
      />
      <Group justify="space-between" gap={4}>
        <Text size="xs" c="dimmed">
          {photo.isCorrected ? 'Corrected by you' : sureness(photo)}
        </Text>
        {photo.isCorrected && (
          <Anchor component="button" fz="xs" onClick={() => correct()}>
            Undo
          </Anchor>
        )}
      </Group>
    </>
  );
}

export function Labels({
  spot: { key: spot, traveloguePhotos },
  onTrain,
}: {
  spot: SpotSummary;
  onTrain(): void;
}): ReactElement {
  const [filters, setFilters] = useState<{ state?: LabelState; attraction?: string; offset: number }>({
    offset: 0,
  });
  const answer = useCall('matching.labels', { spot, ...filters, limit: PAGE });
  if (traveloguePhotos === 0) {
    return (
      <NextStep message="This spot has no travelogue with photos, so there is nothing to label.">
        <Button onClick={() => showView('spots')}>Import travelogues</Button>
      </NextStep>
    );
  }
  return (
    <Result of={answer}>
      {({ counts, attractions, total, photos }) => (
        <Stack gap="sm">
          <Group gap="xs">
            <SegmentedControl
              aria-label="Which photos"
              data={[
                { value: 'all', label: 'All' },
                ...LABEL_STATES.map((value) => ({
                  value,
                  label: `${STATE_TITLES[value]} ${formatCount(counts[value])}`,
                })),
              ]}
              value={filters.state ?? 'all'}
              onChange={(state) =>
                setFilters({ ...filters, state: LABEL_STATES.find((each) => each === state), offset: 0 })
              }
            />
            <Select
              aria-label="Only this attraction"
              placeholder="Any attraction"
              w={170}
              searchable
              clearable
              data={attractions}
              value={filters.attraction ?? null}
              onChange={(attraction) =>
                setFilters({ ...filters, attraction: attraction ?? undefined, offset: 0 })
              }
            />
            {counts.waiting > 0 && <Button onClick={onTrain}>Label with a model</Button>}
          </Group>
          {photos.length === 0 && (
            <NextStep message="No photo passes these filters.">
              <Button variant="default" onClick={() => setFilters({ offset: 0 })}>
                Show all
              </Button>
            </NextStep>
          )}
          <PhotoCards photos={photos}>
            {(photo) => <Correction spot={spot} photo={photo} attractions={attractions} />}
          </PhotoCards>
          <Pagination
            size="sm"
            hideWithOnePage
            withControls={false}
            total={Math.ceil(total / PAGE)}
            value={filters.offset / PAGE + 1}
            onChange={(page) => setFilters({ ...filters, offset: (page - 1) * PAGE })}
          />
        </Stack>
      )}
    </Result>
  );
}
