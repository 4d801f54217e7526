// How well each POI answers a traveller's interests, by what its own visitors tagged it with.
import { stemmer } from 'stemmer';
import { median } from '../math/vectors.ts';
import { FEWEST_PEOPLE } from '../privacy.ts';
import { documentFrequencies } from '../text/tf-idf.ts';
import { words } from '../text/words.ts';

export interface TaggedPoi {
  /** Its name and category, where a visit log lists them. */
  listing: string;
  visitors: number;
  /** For each tag, how many visitors used it here, in any spelling. */
  tags: Map<string, number>;
}

export interface InterestMatch {
  interest: string;
  /** The city's tags that spell it. */
  tags: string[];
  /** For each POI, from 0 to 1: how far it stands out for this interest. */
  fit: number[];
  /** For each POI, the tag that speaks for it most. None where only its listing does. */
  evidence: ({ tag: string; users: number } | undefined)[];
}

/** Shorter stems turn up inside unrelated tags: "art" in "heart". */
const SHORTEST_PART = 5;
/** Where people also use the word alone, a name that holds it says less: Covent Garden is no garden. */
const PART_WEIGHT = 0.15;
/** Keeps two of three visitors from outweighing forty of eighty. */
const PRIOR_VISITORS = 5;
/** A POI at which this share of visitors use a tag is all about it. So is one that is listed under it. */
const TELLING_SHARE = 0.2;

/** In a phrase, these are no interests of their own. */
const JOINING_WORDS = new Set(['a', 'an', 'and', 'at', 'for', 'in', 'of', 'on', 'or', 'the', 'to', 'with']);

/**
 * One spelling for "Water Falls", "waterfall" and "waterfalls". Porter's stemmer keeps modifier letters such as the
 * ʻokina, and leaves an ending on "history", "volcano" and "religion" that it takes off their adjectives.
 */
export const stemOfTag = (text: string): string =>
  stemmer(
    words(text)
      .join('')
      .replaceAll(/[\u02b9-\u02bf]/g, ''),
  ).replace(/(?<=[a-z]{6})(i|o|on)$/, '');

/** The tags that enough of a POI's visitors used, each under its commonest spelling. `byVisitor` has each one's tags. */
export function tagsByStem(byVisitor: string[][]): Map<string, number> {
  const spellings = [...documentFrequencies(byVisitor)].sort((a, b) => b[1] - a[1]).map(([tag]) => tag);
  const stems = new Map(spellings.map((tag) => [tag, stemOfTag(tag)]));
  const taggers = documentFrequencies(byVisitor.map((tags) => tags.map((tag) => stems.get(tag)!)));
  return new Map(
    [...Map.groupBy(spellings, (tag) => stems.get(tag)!)]
      .filter(([stem]) => stem && taggers.get(stem)! >= FEWEST_PEOPLE)
      .map(([stem, [commonest]]) => [commonest, taggers.get(stem)!]),
  );
}

function matchOne(
  pois: TaggedPoi[],
  stems: Map<string, string>,
  interest: string,
): InterestMatch | undefined {
  const wanted = stemOfTag(interest);
  const spells = (stem: string): boolean =>
    stem === wanted || (wanted.length >= SHORTEST_PART && stem.includes(wanted));
  const tags = [...stems.keys()].filter((tag) => spells(stems.get(tag)!));
  const isWhole = (tag: string): boolean => stems.get(tag) === wanted;
  const partWeight = tags.some(isWhole) ? PART_WEIGHT : 1;
  const support = (found?: { tag: string; users: number }): number =>
    found ? found.users * (isWhole(found.tag) ? 1 : partWeight) : 0;
  const evidence = pois.map((poi) =>
    tags
      .filter((tag) => poi.tags.has(tag))
      .map((tag) => ({ tag, users: poi.tags.get(tag)! }))
      .sort((a, b) => support(b) - support(a))
      .at(0),
  );
  const listed = pois.map(({ listing }) => words(listing).some((word) => spells(stemOfTag(word))));
  const shares = pois.map(({ visitors }, poi) => support(evidence[poi]) / (visitors + PRIOR_VISITORS));
  // A tag that stands everywhere, such as the city's name, singles nothing out.
  const usual = median(shares);
  const scale = Math.max(TELLING_SHARE, ...shares);
  const fit = shares.map((share, poi) => (listed[poi] ? 1 : Math.max(0, share - usual) / scale));
  return wanted && (tags.length > 0 || listed.includes(true)) ? { interest, tags, fit, evidence } : undefined;
}

/** `stems` has the stem of each of the city's tags. A phrase that matches nothing is tried word by word. */
export function matchInterests(
  pois: TaggedPoi[],
  stems: Map<string, string>,
  interests: string[],
): { matches: InterestMatch[]; unmatched: string[] } {
  const found = interests.map((interest) => {
    const whole = matchOne(pois, stems, interest);
    const parts = words(interest).filter((word) => !JOINING_WORDS.has(word));
    return whole ? [whole] : parts.flatMap((word) => matchOne(pois, stems, word) ?? []);
  });
  return { matches: found.flat(), unmatched: interests.filter((_, at) => found[at].length === 0) };
}
