// Attractions' names: how they are compared, and where a text mentions them.
import { fold, words } from '../text/words.ts';
import { UserError } from '../../../shared/errors.ts';

/** The one spelling under which names are compared: "Big_Ben" is "big ben". */
export const foldName = (name: string): string =>
  fold(name)
    .replaceAll('’', "'")
    .replaceAll(/[\s_-]+/g, ' ')
    .trim();

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]`;
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
/** Characters either side that the segmenter is shown. */
const REACH = 4;

/** Two characters often meet by chance: 北大 (Peking University) lies across 东北|大学. */
function cutsAWord(text: string, from: number, to: number): boolean {
  const start = Math.max(0, from - REACH);
  const segments = segmenter.segment(text.slice(start, to + REACH));
  const [first, last] = [segments.containing(from - start)!, segments.containing(to - 1 - start)!];
  return (
    first.index !== last.index &&
    (first.index < from - start || last.index + last.segment.length > to - start)
  );
}

/**
 * Gives a function from a text to the attractions that it names, each once, in order. `names[i]` holds attraction
 * i's name and then its aliases. The longest name at a place wins, and an alias that two attractions share is not used.
 */
export function mentionFinder(names: string[][]): (text: string) => number[] {
  const owners = ownersOfNames(names);
  const anyOf = (unspaced: boolean): string =>
    [...owners.keys()]
      .filter((name) => name.length > 1 && UNSPACED.test(name) === unspaced)
      .sort((a, b) => b.length - a.length)
      .map((name) =>
        name
          .replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')
          .replaceAll(' ', '[\\s_\\-]+')
          .replaceAll("'", "['’]"),
      )
      .join('|') || '(?!)';
  const pattern = new RegExp(`(${anyOf(true)})|(?<!${LETTER})(?:${anyOf(false)})(?!${LETTER})`, 'gu');
  return (text) => {
    const folded = fold(text);
    const found = new Set<number>();
    for (const { 0: name, 1: unspaced, index } of folded.matchAll(pattern)) {
      const owner = (owners.get(name) ?? owners.get(foldName(name)))!;
      if (found.has(owner) || (unspaced?.length === 2 && cutsAWord(folded, index, index + 2))) continue;
      found.add(owner);
    }
    return [...found];
  };
}

/**
 * The attraction that each folded name stands for. One that has no aliases and is named by another's alias is
 * that other: an album or a route table brought it before the list did.
 */
export function ownersOfNames(names: string[][]): Map<string, number> {
  const claims = Map.groupBy(
    names.flatMap(([, ...aliases], owner) =>
      [...new Set(aliases.map(foldName))].map((alias) => ({ alias, owner })),
    ),
    (claim) => claim.alias,
  );
  const owners = new Map<string, number>();
  for (const [alias, [{ owner }, rival]] of claims) if (!rival) owners.set(alias, owner);
  names.forEach(([name, ...aliases], owner) => {
    if (aliases.length > 0 || !owners.has(foldName(name))) owners.set(foldName(name), owner);
  });
  return owners;
}

/** The index of the attraction with this name, else this name or alias in any case and punctuation. `names[i]` is as for `mentionFinder`. */
export function findAttraction(names: string[][], typed: string): number {
  const plain = (text: string): string => words(text).join(' ');
  const tests = [
    ([name]: string[]) => name === typed,
    ([name]: string[]) => plain(name) === plain(typed),
    (all: string[]) => all.map(plain).includes(plain(typed)),
  ];
  const found = tests.map((test) => names.filter(test)).find(({ length }) => length > 0);
  if (found?.length === 1) return names.indexOf(found[0]);
  const some = (found ?? names)
    .slice(0, 12)
    .map(([name]) => name)
    .join(', ');
  throw new UserError(
    found ? `"${typed}" could be ${some}.` : `There is no attraction "${typed}". Some are: ${some}.`,
  );
}
