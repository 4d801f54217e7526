// Hides the attractions' names from texts, so that a score says more than that people name what they photograph.
import { fold, words } from '../text/words.ts';

/** A name run together is looked for inside longer tags from this length; shorter ones occur by chance. */
const SHORTEST_INSIDE = 6;

/**
 * A text's words, less every word of every name, words made only of those ("bigben"), and words that hold a whole name
 * ("bigbenatnight"). All names are hidden from all texts, so the gaps tell nothing of the label.
 */
export function nameMask(names: string[]): (text: string) => string[] {
  const split = names.map(words);
  const parts = new Set(split.flat());
  const joined = split.map((name) => name.join('')).filter((name) => name.length >= SHORTEST_INSIDE);
  const known = new Map<string, boolean>();
  function isMadeOfParts(word: string): boolean {
    const ends = [0];
    for (let end = 1; end <= word.length; end++)
      if (ends.some((start) => parts.has(word.slice(start, end)))) ends.push(end);
    return ends.at(-1) === word.length;
  }
  function isName(word: string): boolean {
    if (!known.has(word)) known.set(word, isMadeOfParts(word) || joined.some((name) => word.includes(name)));
    return known.get(word)!;
  }
  // Within a sentence a Chinese name may be segmented across its ends, so it is cut out first.
  const chinese = names.map(fold).filter((name) => /\p{sc=Han}/u.test(name));
  const cut = (text: string): string =>
    chinese.reduce((rest, name) => rest.replaceAll(name, ' '), fold(text));
  return (text) => words(chinese.length > 0 ? cut(text) : text).filter((word) => !isName(word));
}
