import type { ReactNode } from 'react';

export interface Source {
  spot?: string;
  city?: string;
}

/** What each part of the Routes view is given. */
export interface PartProps {
  source: Source;
  /** The choice of source and of part. */
  controls: ReactNode;
}
