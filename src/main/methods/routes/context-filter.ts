// Context filtering (CrowdTravel IV-B): keeps what was made in the wanted context. Where that leaves too little,
// it gives up as few facets as it can, and says which.
import type { Facet, TravelContext } from '../../../shared/travel-context.ts';
import { indices } from '../math/lists.ts';

/** From the first to be given up to the last. */
const FACETS: Facet[] = ['season', 'daytime', 'companions'];
const FACET_NAMES: Record<Facet, string> = {
  season: 'season',
  daytime: 'time of day',
  companions: 'companions',
};
/** Sets of facets to give up, as bits in the order of `FACETS`: none, then one, then two, then all. */
const RELAXATIONS = [0b000, 0b001, 0b010, 0b100, 0b011, 0b101, 0b110, 0b111];

const named = (facets: Facet[]): string =>
  new Intl.ListFormat('en-GB').format(facets.map((facet) => FACET_NAMES[facet]));

export interface Filtered {
  /** Rising indices of those kept. */
  chosen: Int32Array;
  relaxed: Facet[];
  /** Says what was given up, if anything was. */
  note?: string;
}

/** `least` is how many must remain, and `noun` what the note calls them. An unknown facet matches no wish. */
export function filterByContext(
  contexts: TravelContext[],
  wanted: TravelContext,
  least: number,
  noun: string,
): Filtered {
  const asked = FACETS.filter((facet) => wanted[facet]);
  const unrecorded = asked.filter((facet) => !contexts.some((context) => context[facet]));
  const misses = new Uint8Array(contexts.length);
  FACETS.forEach((facet, bit) => {
    if (!wanted[facet] || unrecorded.includes(facet)) return;
    for (let i = 0; i < contexts.length; i++) if (contexts[i][facet] !== wanted[facet]) misses[i] |= 1 << bit;
  });
  const tally = new Int32Array(RELAXATIONS.length);
  for (const missed of misses) tally[missed]++;
  const countWithout = (given: number): number =>
    tally.reduce((count, each, missed) => count + (missed & ~given ? 0 : each), 0);
  const given = RELAXATIONS.find((each) => countWithout(each) >= Math.min(least, contexts.length))!;
  const chosen = indices(contexts.length).filter((at) => !(misses[at] & ~given));

  const scarce = FACETS.filter((_, bit) => given & (1 << bit));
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
