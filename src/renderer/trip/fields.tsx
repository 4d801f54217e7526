// Controls that the day plan and the route from A to B share.
import { NumberInput, Select } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { PACES, type Pace } from '../../shared/itinerary.ts';

interface BoundedProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  onChange(value: number): void;
}

/** Passes on only numbers in range, and lets the rest be typed on the way to one. */
export function BoundedNumber({ value, onChange, ...props }: BoundedProps): ReactElement {
  const [typed, setTyped] = useState<number | string>();
  return (
    <NumberInput
      {...props}
      w={72}
      allowNegative={false}
      allowDecimal={props.step < 1}
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onChange={(next) => {
        setTyped(next);
        if (Number(next) >= props.min && Number(next) <= props.max) onChange(Number(next));
      }}
    />
  );
}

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
