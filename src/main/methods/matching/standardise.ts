// Puts visual descriptors on one scale: the square root of each feature's height above its least value,
// which evens out histograms, and then z-scores.

export type Scaling = Record<'least' | 'means' | 'factors', Float32Array>;

/** A feature that is almost never on in training would otherwise swamp the rest when it is. */
const LARGEST = 5;

export function fitScaling(vectors: Float32Array[]): Scaling {
  const least = Float32Array.from(vectors[0]);
  for (const vector of vectors)
    for (let i = 0; i < least.length; i++) least[i] = Math.min(least[i], vector[i]);
  const [means, squares] = [0, 1].map(() => new Float64Array(least.length));
  for (const vector of vectors) {
    for (let i = 0; i < least.length; i++) {
      means[i] += Math.sqrt(vector[i] - least[i]) / vectors.length;
      squares[i] += (vector[i] - least[i]) / vectors.length;
    }
  }
  const factors = Float32Array.from(squares, (square, i) =>
    square > 0 ? (square - means[i] ** 2) ** -0.5 : 0,
  );
  return { least, means: Float32Array.from(means), factors };
}

/** A photo with no vector is given the average one, which speaks for no class. */
export function standardise(
  vector: Float32Array | undefined,
  { least, means, factors }: Scaling,
): Float32Array {
  const scaled = new Float32Array(means.length);
  for (let i = 0; vector && i < scaled.length; i++) {
    const score = (Math.sqrt(Math.max(vector[i] - least[i], 0)) - means[i]) * factors[i];
    scaled[i] = Math.max(-LARGEST, Math.min(score, LARGEST));
  }
  return scaled;
}
