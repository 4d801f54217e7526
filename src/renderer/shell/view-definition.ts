// What each folder's view.tsx exports as `view`.
import type { Icon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { ParameterName, Params } from '../../shared/parameters/index.ts';

/** What people come to do. Each is an entry down the left, and its views are its tabs. */
export const SECTIONS = [
  'Experiment',
  'Compare',
  'Explore',
  'Scenic spots',
  'Plan a day',
  'Results',
  'Your data',
  'Add data',
] as const;

export type Section = (typeof SECTIONS)[number];

export interface Controls {
  /** Those shown beside the view. */
  parameters: ParameterName[];
  /** All that move it. The rest of them are one click away. */
  movedBy?: ParameterName[];
  /** The methods whose own parameters move it too. */
  methods?: 'picked' | 'all';
  /** What it sets itself, where that decides which parameters are idle. */
  assumes?: Partial<Params>;
}

/** The parts of a view, of which the choice of this name shows one. */
export interface Parts {
  choice: string;
  /** By the choice's value. */
  titles: Record<string, string>;
}

export interface View extends Controls {
  id: string;
  title: string;
  icon: Icon;
  section: Section;
  /** Its place in the section. */
  order: number;
  /** Other words that find it in the command palette. */
  keywords: string;
  /** Where its controls depend on its form. */
  useControls?(): Partial<Controls>;
  /** It stays alive behind other views, so that its long work goes on. */
  keepAlive?: true;
  Component: ComponentType & { parts?: Parts };
}
