import { Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { useWorkspace } from '../engine/hooks.ts';
import { useChoice } from '../state/navigation.ts';

/** The key of the city that the user is looking at, in any view: at first the largest. Empty in an empty workspace. */
export function useCity(): [string, (city: string) => void] {
  const { cities } = useWorkspace();
  const [chosen, choose] = useChoice('city', '');
  const city = cities.find(({ key }) => key === chosen) ?? cities.toSorted((a, b) => b.photos - a.photos)[0];
  return [city?.key ?? '', choose];
}

export const useCityOptions = (): { value: string; label: string }[] =>
  useWorkspace().cities.map(({ key, name }) => ({ value: key, label: name }));

export function CitySelect({
  label = 'City',
  value,
  onChange,
}: {
  label?: string;
  value: string;
  onChange(city: string): void;
}): ReactElement {
  const options = useCityOptions();
  return (
    <Select
      label={label}
      w={180}
      searchable
      allowDeselect={false}
      data={options}
      value={value}
      onChange={(city) => city && onChange(city)}
    />
  );
}
