// What makes a POI worth more or less to this traveller. Each influence says what it rests on, and why it
// favours a stop.
import type { Evidence } from '../../../shared/api/trip.ts';
import { COMPANIONS, MONTHS, type Companions } from '../../../shared/travel-context.ts';
import { formatCount, listed } from '../../../shared/wording.ts';
import type { InterestMatch } from './interests.ts';
import { FEWEST_TRAVELLERS, leaningsOf, type Leanings } from './leanings.ts';
import type { Guide } from './guide.ts';

export interface Influence {
  /** Multiplies each POI's worth. */
  lifts: number[];
  reason(poi: number): string | undefined;
  evidence: Evidence;
}

/** A perfect match for an interest outweighs a place with this many times the visitors. */
const INTEREST_LIFT = 5;
const NOTABLE_FIT = 0.25;
const NOTABLE_LIFT = 1.15;

const percent = (share: number): string => `${Math.round(100 * share)}%`;
export const quotedList = (items: string[]): string => listed(items.map((item) => `“${item}”`));

/** `remarks` say where the interests came from, and which were of no use. Only those in `named` are spoken of. */
export function interestInfluence(
  { pois }: Guide,
  matches: InterestMatch[],
  remarks: string[],
  named = matches,
): Influence {
  const bestFor = (poi: number, among: InterestMatch[]): InterestMatch | undefined =>
    among.toSorted((a, b) => b.fit[poi] - a.fit[poi])[0];
  const used = matches.length > 0;
  const knownFor = [
    ...(named.length > 0 ? [quotedList(named.map(({ interest }) => interest))] : []),
    ...(named.length < matches.length ? ['what your photos show'] : []),
  ];
  const outcome = used
    ? `Places known for ${knownFor.join(', or for ')} count for more.`
    : 'The plan follows what most visitors see.';
  return {
    lifts: pois.map((_, poi) => 1 + (INTEREST_LIFT - 1) * (bestFor(poi, matches)?.fit[poi] ?? 0)),
    reason(poi) {
      const match = bestFor(poi, named);
      if (!match || match.fit[poi] < NOTABLE_FIT) return undefined;
      const found = match.evidence[poi];
      const why = found
        ? `${formatCount(found.users)} of its ${formatCount(pois[poi].visitors)} visitors tagged it “${found.tag}”`
        : 'it is listed as such';
      return `For “${match.interest}”: ${why}.`;
    },
    evidence: { about: 'Interests', used, text: [...remarks, outcome].join(' ') },
  };
}

/** `came` completes "travellers came …". */
function leaningInfluence(
  about: Evidence['about'],
  leanings: Leanings,
  came: string,
  source: string,
): Influence {
  const { verdict, travellers, lifts, shares, overall } = leanings;
  const counted = `${travellers} ${travellers === 1 ? 'traveller' : 'travellers'} came ${came}, going by ${source}`;
  const text = {
    few: `No evidence: ${counted}, and it takes ${FEWEST_TRAVELLERS} to tell. The plan is the same without it.`,
    alike: `No evidence of a difference: ${counted}, and they went where everyone goes. The plan is the same without it.`,
    differ: `${counted}. The places that they favoured count for more, and those that they passed over for less.`,
  }[verdict];
  return {
    lifts,
    reason: (poi) =>
      lifts[poi] >= NOTABLE_LIFT
        ? `${percent(shares[poi])} of its visitors came ${came}, against ${percent(overall)} at the average place.`
        : undefined,
    evidence: { about, used: verdict === 'differ', text },
  };
}

/** The month counts with the one before and the one after. */
export function monthInfluence({ pois, hasClockTimes }: Guide, month: number): Influence {
  const around = [month - 1, month, month + 1].map((each) => ((each + 11) % 12) + 1);
  const dated = pois.map(({ visits }) => visits.filter((visit) => !Number.isNaN(visit.month)));
  return leaningInfluence(
    'Month',
    leaningsOf(dated, (visit) => around.includes(visit.month)),
    `between ${MONTHS[around[0] - 1]} and ${MONTHS[around[2] - 1]}`,
    hasClockTimes ? 'the dates of their photos' : 'dates that may be those of upload',
  );
}

export function companionsInfluence({ pois }: Guide, companions: Companions): Influence {
  return leaningInfluence(
    'Companions',
    leaningsOf(
      pois.map(({ visits }) => visits),
      (visit) => visit.companions === companions,
    ),
    COMPANIONS[companions].toLowerCase(),
    'their tags',
  );
}
