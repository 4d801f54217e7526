// Controls that the day plan and the route from A to B share.
import { Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { PACES, type Pace } from '../../shared/itinerary.ts';
import { BoundedNumber, type BoundedProps } from '../components/BoundedNumber.tsx';
import type { Place } from '../../shared/place.ts';

export function Hours(props: Pick<BoundedProps, 'value' | 'onChange'>): ReactElement {
  return <BoundedNumber label="Hours" min={0.5} max={24} step={0.5} {...props} />;
}

export function PaceSelect({ value, onChange }: { value: Pace; onChange(pace: Pace): void }): ReactElement {
  return (
    <Select
      label="Going"
      w={96}
      allowDeselect={false}
      data={Object.entries(PACES).map(([pace, label]) => ({ value: pace, label }))}
      value={value}
      onChange={(pace) => onChange(pace as Pace)}
    />
  );
}

export const placeOptions = (places: Place[]): { value: string; label: string }[] =>
  places.map(({ key, name }) => ({ value: key, label: name }));
