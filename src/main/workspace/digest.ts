// A 52-bit hash of a row's values. Sums of them stand for a city's content, whatever the order of its rows.
import { mix } from '../methods/math/random.ts';

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

const joined = (low: number, high: number): number => (high >>> 12) * 2 ** 32 + mix(low);

export function digestOf(values: readonly (string | number | undefined)[]): number {
  let low = 0x811c9dc5 | 0;
  let high = 0x1b873593;
  for (const value of values) {
    let a = 0;
    let b = 0;
    if (typeof value === 'string') {
      for (let i = 0; i < value.length; i++) {
        const unit = value.charCodeAt(i);
        low = Math.imul(low ^ unit, 0x01000193);
        high = (Math.imul(high, 0x5bd1e995) + unit) | 0;
      }
      a = value.length + 1;
    } else if (value !== undefined) {
      double[0] = value;
      a = halves[0];
      b = ~halves[1];
    } else {
      high = (high + 0x9e3779b9) | 0;
      continue;
    }
    low = mix(low ^ a) ^ high;
    high = (mix(high ^ b) + low) | 0;
  }
  return joined(low, high);
}

/** The digests of `count` rows, from columns of numbers by their place in a row. A NaN counts as an absent column does. */
export function rowDigests(count: number, columns: Map<number, Float64Array>): Float64Array {
  const [low, high] = [new Int32Array(count), new Int32Array(count)];
  for (const [place, numbers] of columns) {
    const words = new Int32Array(numbers.buffer);
    const salt = mix(place + 1);
    for (let row = 0; row < count; row++) {
      if (Number.isNaN(numbers[row])) continue;
      low[row] = mix(low[row] ^ words[2 * row] ^ salt) ^ high[row];
      high[row] = mix(high[row] ^ words[2 * row + 1]) + low[row];
    }
  }
  const digests = new Float64Array(count);
  for (let row = 0; row < count; row++) digests[row] = joined(low[row], high[row]);
  return digests;
}
