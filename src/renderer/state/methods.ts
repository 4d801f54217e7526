// The methods that the experiment views show.
import { OPENING_METHODS } from '../../shared/api/lab.ts';
import { useCall } from '../engine/hooks.ts';
import { useChoice } from './navigation.ts';

export type MethodChoice = [methods: string[], choose: (methods: string[]) => void];

/** Those of the chosen methods that still exist. */
export function useMethodChoice(name: string, usual: string[]): MethodChoice {
  const [chosen, choose] = useChoice(name, usual, { keep: true });
  const { data: known } = useCall('lab.methods', {});
  const existing = chosen.filter((method) => !known || method in known);
  return [existing.length > 0 ? existing : usual, choose];
}

export const useMethods = (): MethodChoice => useMethodChoice('methods', OPENING_METHODS);

export const methodWords = (methods: string[]): string[] =>
  methods.toSorted().join() === OPENING_METHODS.toSorted().join() ? [] : ['--methods', methods.join()];
