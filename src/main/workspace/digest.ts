// A 52-bit hash of a row's values. Sums of them stand for a city's content, whatever the order of its rows.
import { mix } from '../methods/math/random.ts';

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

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
  return (high >>> 12) * 2 ** 32 + mix(low);
}
