// Each POI's own name: that of a listed place or a village at it, else its photos' label, else its best phrase.
import { metresBetween, type Position } from '../../math/geo.ts';
import { sum } from '../../math/lists.ts';
import { FEWEST_PEOPLE } from '../../privacy.ts';
import type { Positions } from '../clusters.ts';
import type { Pois } from '../merge.ts';
import { PositionIndex } from '../nearest.ts';
import type { NameForm } from './lexicon.ts';
import { countUsers, keyOf, type CityPhrases } from './phrases.ts';
import { capitalise } from './spelling.ts';

export type NamedPosition = Position & { name: string };

export interface NameSources {
  clusters: Positions;
  pois: Pick<Pois, 'clusters' | 'poiOfCluster'>;
  /** From the user's lists of POIs. */
  listed: NamedPosition[];
  villages: NamedPosition[];
  phrases: CityPhrases;
}

/** A name that a POI could have. */
interface Offer {
  poi: number;
  name: string;
  score: number;
}

/** How far from a cluster an entry may lie. A village's position is only that of its middle. */
const LISTED_METRES = 150;
const VILLAGE_METRES = 250;
/** Entries farther than this from every cluster, which is over 250 m below 77° of latitude, are not measured. */
const SEARCH_DEGREES = 0.01;

const WEIGHTS: Record<NameForm, number> = { sight: 1, facility: 0.5, described: 0.3, bare: 0.3, kind: 0.2 };
/** What a third and a fourth word each add: "Bear Gulch Reservoir" says more than "Bear Gulch". */
const WORD_BONUS = 0.25;
/** What a bare phrase gains if every user of a POI has it in a title, as with "Big Ben". */
const TITLE_BONUS = 0.5;
/** A bare or described phrase needs half of a POI's users, or else this share of them and these votes. */
const BARE = { share: 0.1, votes: 5 };
/** Nor is a bare one a name if titles have it at less than this part of their usual rate, as with the tags that apps add. */
const LEAST_TITLED = 0.2;
/** With its best phrase taken, a POI has one that scores at least this part as much, or none. */
const SECOND_BEST = 0.25;

const totalAt = (clusters: number[], counts: number[]): number =>
  sum(clusters.map((cluster) => counts[cluster]));

/** A phrase scores its votes at the POI, less the more of its users it has elsewhere. */
function phraseOffers({ pois, phrases: { phrases, uses, users, titlers } }: NameSources): Offer[] {
  return pois.clusters.flatMap((clusters, poi) => {
    const [visits, titled] = [totalAt(clusters, users), totalAt(clusters, titlers)];
    const offers: Offer[] = [];
    for (const [at, own] of Map.groupBy(
      clusters.flatMap((cluster) => uses[cluster]),
      ({ phrase }) => phrase,
    )) {
      if (own.length < FEWEST_PEOPLE || countUsers(own) < FEWEST_PEOPLE) continue;
      const { name, form, ...phrase } = phrases[at];
      const [share, inTitles] = [own.length / visits, phrase.titlers / phrase.users];
      const allVotes = sum(own.map(({ vote }) => vote));
      const votes = allVotes * Math.sqrt(allVotes / phrase.users);
      const isWidelyUsed = share >= 0.5 || (share >= BARE.share && votes >= BARE.votes);
      if ((form === 'kind' && share < 0.5) || (form === 'described' && !isWidelyUsed)) continue;
      if (form === 'bare' && !(isWidelyUsed && inTitles >= (LEAST_TITLED * titled) / visits)) continue;
      const weight = WEIGHTS[form] + (form === 'bare' ? TITLE_BONUS * share * inTitles : 0);
      const extraWords = Math.max(0, Math.min(2, name.split(' ').length - 2));
      offers.push({ poi, name, score: weight * (1 + WORD_BONUS * extraWords) * votes });
    }
    const best = offers.reduce((most, { score }) => Math.max(most, score), 0);
    return offers.filter(({ score }) => score >= SECOND_BEST * best);
  });
}

/** Of several entries at one POI, the one that its photos mention most comes first, and else the nearest. */
function entryOffers(
  { clusters, pois }: NameSources,
  entries: NamedPosition[],
  reach: number,
  mentioned: Offer[],
): Offer[] {
  if (entries.length === 0) return [];
  const index = new PositionIndex(clusters);
  const mentions = new Map(mentioned.map(({ poi, name, score }) => [`${poi} ${keyOf(name)}`, score]));
  return entries.flatMap((entry) => {
    const cluster = index.nearest(entry.lat, entry.lon, SEARCH_DEGREES);
    if (cluster < 0) return [];
    const metres = metresBetween(entry, { lat: clusters.lat[cluster], lon: clusters.lon[cluster] });
    const [poi, { name }] = [pois.poiOfCluster[cluster], entry];
    return metres <= reach ? [{ poi, name, score: mentions.get(`${poi} ${keyOf(name)}`) ?? -metres }] : [];
  });
}

/** The label that the source gives the photos of most of a POI's users. */
function labelOffers({ pois, phrases: { labels, users } }: NameSources): Offer[] {
  return pois.clusters.flatMap((clusters, poi) =>
    [
      ...Map.groupBy(
        clusters.flatMap((cluster) => labels[cluster]),
        ({ label }) => label,
      ),
    ]
      .filter(([, own]) => 2 * own.length > totalAt(clusters, users) && countUsers(own) >= FEWEST_PEOPLE)
      .map(([label, own]) => ({ poi, name: capitalise(label.replaceAll('_', ' ')), score: own.length })),
  );
}

/** Undefined for a POI that nothing names. A name goes to the one POI where it scores most. */
export function ownNames(sources: NameSources): (string | undefined)[] {
  const phrases = phraseOffers(sources);
  const names = sources.pois.clusters.map((): string | undefined => undefined);
  const taken = new Set<string>();
  for (const offers of [
    entryOffers(sources, sources.listed, LISTED_METRES, phrases),
    entryOffers(sources, sources.villages, VILLAGE_METRES, phrases),
    labelOffers(sources),
    phrases,
  ]) {
    for (const { poi, name } of offers.toSorted(
      (a, b) => b.score - a.score || b.name.length - a.name.length,
    )) {
      if (names[poi] || taken.has(keyOf(name))) continue;
      names[poi] = name;
      taken.add(keyOf(name));
    }
  }
  return names;
}
