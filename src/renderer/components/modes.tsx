import { SegmentedControl } from '@mantine/core';
import type { ComponentType, ReactNode } from 'react';
import type { View } from '../shell/view-definition.ts';
import { useChoice } from '../state/navigation.ts';

export interface ModeProps {
  /** The switch between the view's parts, for the part to place. */
  modes: ReactNode;
}

/** A view in several parts, of which one shows at a time: at first, the first. */
export function withModes(name: string, parts: Record<string, ComponentType<ModeProps>>): View['Component'] {
  const titles = Object.keys(parts);
  const choice = `${name}.mode`;
  function Modes(): ReactNode {
    const [chosen, choose] = useChoice(choice, titles[0]);
    const title = titles.includes(chosen) ? chosen : titles[0];
    const Part = parts[title];
    return (
      <Part
        modes={
          <SegmentedControl aria-label={`Parts of ${name}`} data={titles} value={title} onChange={choose} />
        }
      />
    );
  }
  Modes.parts = { choice, titles: Object.fromEntries(titles.map((title) => [title, title])) };
  return Modes;
}
