// From a phrase as people type it, often squeezed into one tag, to a name that can be read out.
import { isKindOfPlace, isListed, LINKS } from './lexicon.ts';

const LONGEST_WORD = 16;
/** A word that no title has is believed only beside a kind of place, and if both are this long. */
const SHORTEST_GUESS = 4;

/** Splits "bigbadlandsoverlook" into the fewest words of the lexicon or of `known`. What cannot be split stays whole. */
export function unsqueeze(key: string, known: (word: string) => boolean): string[] {
  const isWord = (word: string): boolean => isListed(word) || (word.length > 2 && known(word));
  const best: (string[] | undefined)[] = [[]];
  for (let end = 1; end <= key.length; end++) {
    for (let from = Math.max(0, end - LONGEST_WORD); from < end; from++) {
      const before = best[from];
      if (before && before.length + 1 < (best[end]?.length ?? Infinity) && isWord(key.slice(from, end)))
        best[end] = [...before, key.slice(from, end)];
    }
  }
  if (best[key.length]) return best[key.length]!;
  for (let at = SHORTEST_GUESS; at <= Math.min(LONGEST_WORD, key.length - SHORTEST_GUESS); at++)
    if (isKindOfPlace(key.slice(at))) return [key.slice(0, at), key.slice(at)];
  return [key];
}

/** Capitals as in a name. Short words in capitals and words in mixed case stay as they are: CN Tower, McKinley. */
export function capitalise(text: string): string {
  const isShouted = text === text.toUpperCase();
  return text
    .split(' ')
    .map((typed, at) => {
      const lower = typed.toLowerCase();
      if (at > 0 && LINKS.has(lower)) return lower;
      const word = isShouted || (typed.length > 3 && typed === typed.toUpperCase()) ? lower : typed;
      return word.replace(/^[ʻ‘'’]?\p{L}/u, (first) => first.toUpperCase());
    })
    .join(' ');
}
