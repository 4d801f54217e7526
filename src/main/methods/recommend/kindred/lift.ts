import { sum } from '../../math/lists.ts';

/**
 * Turns weighted counts of voters, in place, into a power of their ratio to the plain counts.
 * Each is taken as if `prior` more voters had shown no difference.
 */
export function lift(
  weighted: Float64Array,
  plain: Float64Array,
  prior: number,
  power: number,
): Float64Array {
  const scale = sum(plain) / sum(weighted);
  if (!Number.isFinite(scale)) return weighted.fill(1);
  for (let at = 0; at < weighted.length; at++) {
    weighted[at] = ((weighted[at] * scale + prior) / (plain[at] + prior)) ** power;
  }
  return weighted;
}
