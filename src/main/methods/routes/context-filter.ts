// Context filtering (CrowdTravel IV-B): keeps what was made in the wanted context. Where that leaves too little,
// it gives up the facets that matter least, and says which.
import type { Facet, TravelContext } from '../../../shared/travel-context.ts';
import { listed } from '../../../shared/wording.ts';
import { indices } from '../math/lists.ts';

/** In the order in which they are given up. Companions matter most to a route, and the time of day to a photo. */
const FACETS: Record<'trajectories' | 'photos', Facet[]> = {
  trajectories: ['season', 'daytime', 'companions'],
  photos: ['companions', 'season', 'daytime'],
};
const FACET_NAMES: Record<Facet, string> = {
  season: 'season',
  daytime: 'time of day',
  companions: 'companions',
};

const named = (facets: Facet[]): string => listed(facets.map((facet) => FACET_NAMES[facet]));

export interface Filtered {
  /** Rising indices of those kept. */
  chosen: Int32Array;
  relaxed: Facet[];
  /** Says what was given up, if anything was. */
  note?: string;
}

/** `least` is how many must remain, and `noun` what they are. An unknown facet matches no wish. */
export function filterByContext(
  contexts: TravelContext[],
  wanted: TravelContext,
  least: number,
  noun: keyof typeof FACETS,
): Filtered {
  const facets = FACETS[noun];
  const asked = facets.filter((facet) => wanted[facet]);
  const unrecorded = asked.filter((facet) => !contexts.some((context) => context[facet]));
  // Sets of facets are bits, in the order of `facets`.
  const misses = new Uint8Array(contexts.length);
  facets.forEach((facet, bit) => {
    if (!wanted[facet] || unrecorded.includes(facet)) return;
    for (let i = 0; i < contexts.length; i++) if (contexts[i][facet] !== wanted[facet]) misses[i] |= 1 << bit;
  });
  const tally = new Int32Array(2 ** facets.length);
  for (const missed of misses) tally[missed]++;
  const countWithout = (given: number): number =>
    tally.reduce((count, each, missed) => count + (missed & ~given ? 0 : each), 0);
  // Counting up gives up a facet only when giving up all the lesser ones is not enough.
  let given = 0;
  while (countWithout(given) < Math.min(least, contexts.length)) given++;
  const chosen = indices(contexts.length).filter((at) => !(misses[at] & ~given));

  const scarce = facets.filter((_, bit) => given & (1 << bit));
  const notes = [
    unrecorded.length > 0 && `These ${noun} do not record the ${named(unrecorded)}, so that is ignored.`,
    scarce.length > 0 &&
      `Too few ${noun} match (${tally[0]}; ${least} are needed), so the context was relaxed: ${named(scarce)} ignored.`,
  ];
  return {
    chosen,
    relaxed: asked.filter((facet) => unrecorded.includes(facet) || scarce.includes(facet)),
    note: notes.filter(Boolean).join(' ') || undefined,
  };
}
