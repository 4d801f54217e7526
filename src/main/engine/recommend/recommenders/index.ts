// The recommenders. Every view, command, export and contract test takes them from this table.
import { UserError } from '../../../../shared/errors.ts';
import { atcf, cf, lda, random } from './collaborative.ts';
import { kindred } from './kindred.ts';
import { popularity } from './popularity.ts';
import type { Recommender } from './recommender.ts';

export const recommenders: Record<string, Recommender> = { po: popularity, cf, lda, atcf, kindred, random };

export const DEFAULT_METHOD = 'kindred';

/** These methods' names, checked, or all. */
export function methodNames(wanted?: string[]): string[] {
  const known = Object.keys(recommenders);
  const unknown = wanted?.find((name) => !known.includes(name.toLowerCase()));
  if (unknown !== undefined)
    throw new UserError(`Unknown method "${unknown}". The methods are: ${known.join(', ')}.`);
  return known.filter((name) => wanted?.some((each) => each.toLowerCase() === name) ?? true);
}
