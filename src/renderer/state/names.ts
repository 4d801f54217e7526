// The names of cities and spots, which the window knows by their keys.
import { useWorkspace } from '../engine/hooks.ts';

export function useNames(): (kind: 'city' | 'spot', key: string) => string {
  const { cities, spots } = useWorkspace();
  return (kind, key) => (kind === 'city' ? cities : spots).find((each) => each.key === key)?.name ?? key;
}

const KINDS: Record<string, 'city' | 'spot'> = {
  '--city': 'city',
  '--from': 'city',
  '--to': 'city',
  '--spot': 'spot',
};

/** A command's words with names in place of keys, since the command line looks at names first. */
export function useNamedWords(words: string[]): string[] {
  const nameOf = useNames();
  return words.map((word, at) =>
    Object.hasOwn(KINDS, words[at - 1]) ? nameOf(KINDS[words[at - 1]], word) : word,
  );
}
