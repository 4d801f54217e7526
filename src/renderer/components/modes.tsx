import { SegmentedControl } from '@mantine/core';
import type { ComponentType, ReactNode } from 'react';
import { useChoice } from '../state/navigation.ts';

export interface ModeProps {
  /** The switch between the view's parts, for the part to place. */
  modes: ReactNode;
}

/** A view in several parts, of which one shows at a time: at first, the first. */
export function withModes(name: string, parts: Record<string, ComponentType<ModeProps>>): ComponentType {
  const titles = Object.keys(parts);
  return function Modes() {
    const [title, choose] = useChoice(`${name}.mode`, titles[0]);
    const Part = parts[title];
    return (
      <Part
        modes={
          <SegmentedControl aria-label={`Parts of ${name}`} data={titles} value={title} onChange={choose} />
        }
      />
    );
  };
}
