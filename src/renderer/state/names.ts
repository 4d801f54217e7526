// The names of cities and spots, which the window knows by their keys.
import { namedWords } from '../../shared/command-line.ts';
import { useWorkspace } from '../engine/hooks.ts';

export function useNames(): (kind: 'city' | 'spot', key: string) => string {
  const { cities, spots } = useWorkspace();
  return (kind, key) => (kind === 'city' ? cities : spots).find((each) => each.key === key)?.name ?? key;
}

export const useNamedWords = (words: string[]): string[] => namedWords(words, useWorkspace());
