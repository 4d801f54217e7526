import { Group, SegmentedControl, Select, TagsInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { Recommendation } from '../../shared/api/traveller.ts';
import { CitySelect } from '../components/CitySelect.tsx';
import { MethodPicker } from '../components/MethodPicker.tsx';
import { useCall } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';
import { useNames } from '../state/names.ts';

const MOST_OFFERED = 60;

/** A user's journey, or with `tags` a new traveller's. The engine fills in what is left open. */
export interface Who {
  city?: string;
  from?: string;
  user?: string;
  tags?: string[];
}

interface ControlsProps {
  who: Who;
  onChange(who: Who): void;
}

function UserFields({ who, onChange, shown }: ControlsProps & { shown?: Recommendation }): ReactElement {
  const { city = shown?.cityKey, from = shown?.fromKey, user = shown?.user } = who;
  const [opened, setOpened] = useState(false);
  const params = useParams();
  const { data } = useCall('traveller.users', city && from ? { params, city, from } : null, {
    paused: !opened,
  });
  const nameOf = useNames();
  const groups = [
    { group: `Went on to ${nameOf('city', city ?? '')}`, items: data?.both ?? [] },
    { group: 'Others', items: data?.others ?? [] },
  ];
  const isListed = user === undefined || groups.some(({ items }) => items.includes(user));
  return (
    <>
      <CitySelect
        label="Has been to"
        value={from ?? ''}
        onChange={(next) => onChange({ from: next, city: next === who.city ? from : who.city })}
      />
      <CitySelect
        label="Will visit"
        value={city ?? ''}
        onChange={(next) => onChange(next === from ? { from: city, city: next } : { ...who, city: next })}
      />
      <Select
        label="User"
        w={150}
        searchable
        allowDeselect={false}
        limit={MOST_OFFERED}
        nothingFoundMessage="No such user there"
        data={isListed ? groups : [user, ...groups]}
        value={user ?? null}
        onDropdownOpen={() => setOpened(true)}
        onDropdownClose={() => setOpened(false)}
        onChange={(next) => onChange({ city, from, user: next! })}
      />
    </>
  );
}

function TagFields({ who, onChange }: ControlsProps): ReactElement {
  const { city = '', tags } = who;
  const { data } = useCall('traveller.tags', { params: useParams(), city });
  return (
    <>
      <CitySelect label="Will visit" value={city} onChange={(next) => onChange({ tags, city: next })} />
      <TagsInput
        label="Their tags"
        placeholder="Type a tag, then Enter"
        flex={1}
        limit={12}
        data={data}
        value={tags}
        onChange={(next) => onChange({ city, tags: next })}
      />
    </>
  );
}

export function TravellerControls({
  who,
  onChange,
  onKind,
  shown,
}: ControlsProps & { onKind(kind: string): void; shown?: Recommendation }): ReactElement {
  const kinds = [
    { value: 'user', label: 'A user' },
    { value: 'tags', label: 'Typed tags' },
  ];
  return (
    <Group align="flex-end" wrap="nowrap">
      <SegmentedControl
        aria-label="Traveller"
        flex="none"
        data={kinds}
        value={who.tags ? 'tags' : 'user'}
        onChange={onKind}
      />
      {who.tags ? (
        <TagFields who={who} onChange={onChange} />
      ) : (
        <UserFields who={who} onChange={onChange} shown={shown} />
      )}
      <MethodPicker />
    </Group>
  );
}
