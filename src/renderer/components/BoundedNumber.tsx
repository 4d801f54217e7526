import { NumberInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';

export interface BoundedProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange(value: number): void;
}

/** Passes on only numbers in range, and lets the rest be typed on the way to one. */
export function BoundedNumber({ value, step = 1, onChange, ...props }: BoundedProps): ReactElement {
  const [typed, setTyped] = useState<number | string>();
  return (
    <NumberInput
      {...props}
      w={72}
      styles={{ label: { whiteSpace: 'nowrap' } }}
      allowNegative={false}
      allowDecimal={step < 1}
      step={step}
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onChange={(next) => {
        setTyped(next);
        if (Number(next) >= props.min && Number(next) <= props.max) onChange(Number(next));
      }}
    />
  );
}
