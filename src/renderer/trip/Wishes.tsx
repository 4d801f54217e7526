import { Button, CloseButton, Group, Select, TagsInput, Tooltip } from '@mantine/core';
import { IconFolderOpen } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { COMPANIONS, MONTHS, type Companions } from '../../shared/travel-context.ts';
import { CitySelect } from '../components/CitySelect.tsx';
import { pickPaths } from '../components/PathPicker.tsx';
import { useCall } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';
import { Hours, PaceSelect } from './fields.tsx';
import type { Trip } from './use-trip.ts';

const ANY = { value: '', label: 'Any' };

export function Wishes({ trip: { request, chooseCity, wish } }: { trip: Trip }): ReactElement {
  const { city, interests, folder, month, companions, hours, pace } = request;
  const suggestions = useCall('traveller.tags', { city, params: useParams() }).data;
  async function pickFolder(): Promise<void> {
    const [path] = await pickPaths({ title: 'Your own photos', kind: 'folder' });
    if (path) wish({ folder: path });
  }
  return (
    <Group gap="xs" align="flex-end">
      <CitySelect value={city} onChange={chooseCity} />
      <TagsInput
        label="Interests"
        placeholder={interests.length > 0 ? undefined : 'museums, gardens…'}
        flex="1 1 200px"
        data={suggestions}
        limit={8}
        maxTags={50}
        maxLength={100}
        value={interests}
        onChange={(next) => wish({ interests: next })}
      />
      <Group gap={2} wrap="nowrap">
        <Tooltip
          label={
            folder ??
            'Read your interests from the keywords and places of your own photos. They are not copied.'
          }
        >
          <Button
            variant={folder ? 'light' : 'default'}
            maw={160}
            leftSection={<IconFolderOpen size={14} />}
            onClick={pickFolder}
          >
            {folder?.split(/[\\/]/).findLast(Boolean) ?? 'My photos'}
          </Button>
        </Tooltip>
        {folder && (
          <CloseButton
            size="sm"
            aria-label="Stop using my photos"
            onClick={() => wish({ folder: undefined })}
          />
        )}
      </Group>
      <Select
        label="Month"
        w={116}
        allowDeselect={false}
        data={[ANY, ...MONTHS.map((label, at) => ({ value: `${at + 1}`, label }))]}
        value={`${month ?? ''}`}
        onChange={(next) => wish({ month: Number(next) || undefined })}
      />
      <Select
        label="Companions"
        w={140}
        allowDeselect={false}
        data={[ANY, ...Object.entries(COMPANIONS).map(([value, label]) => ({ value, label }))]}
        value={companions ?? ''}
        onChange={(next) => wish({ companions: (next as Companions) || undefined })}
      />
      <Hours value={hours} onChange={(next) => wish({ hours: next })} />
      <PaceSelect value={pace} onChange={(next) => wish({ pace: next })} />
    </Group>
  );
}
