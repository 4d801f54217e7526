import { createContext, use, useMemo, type ReactElement, type ReactNode } from 'react';
import { provenanceOf, warningsOf, type Provenance } from '../../shared/provenance.ts';
import type { Answer } from '../engine/hooks.ts';

interface Traces {
  provenance?: Provenance;
  /** For each panel to show. */
  warnings: string[];
}

export const TracesContext = createContext<Traces>({ warnings: [] });

/** Every panel and export inside it takes its notes from this answer's provenance, if it has one. */
export function TracedBy({
  answer,
  children,
}: {
  answer: Answer<unknown>;
  children: ReactNode;
}): ReactElement {
  const outer = use(TracesContext);
  const provenance = provenanceOf(answer.data);
  // Work in progress shows as such, and a note that came and went would shake the page.
  const unfinished = Boolean(provenance?.unfinished && !answer.running);
  const traces = useMemo(
    () => provenance && { provenance, warnings: warningsOf({ ...provenance, unfinished }) },
    [provenance, unfinished],
  );
  return <TracesContext value={traces ?? outer}>{children}</TracesContext>;
}
