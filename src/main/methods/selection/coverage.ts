// Our selector. One logistic model gives the chance that a photo shows the attraction, another the chance that
// two photos show the same view. It then keeps adding the photo likeliest to be both relevant and a new view.
import { dot } from '../math/vectors.ts';
import type { Cues } from './cues.ts';

export interface CoverageModel {
  /** In the order of the cues. */
  relevance: number[];
  sameView: number[];
  /** The power on relevance: higher favours precision over variety. */
  caution: number;
}

/** Fitted by bench/fit/coverage.ts on the 30 landmarks of Div150Cred's development set. */
export const COVERAGE_MODEL: CoverageModel = {
  relevance: [
    0.91, -0.22, -0.56, 0.017, 0.096, 0.105, 0.016, 0.178, 0.161, 0.149, 0.122, 0.107, 0.064, -0.152, -0.072,
    0.156,
  ],
  sameView: [-3.227, 0.67, 0.747, 0.541, 0.249, 0.505],
  caution: 3,
};

const chance = (weights: number[], cues: number[]): number => 1 / (1 + Math.exp(-dot(weights, cues)));

/** Best first, so a smaller gallery is the start of a larger one. */
export function coverageGallery(cues: Cues, size: number, model = COVERAGE_MODEL): number[] {
  const relevant = cues.relevance.map((row) => chance(model.relevance, row));
  const gains = relevant.map((each) => each ** model.caution);
  return Array.from({ length: Math.min(size, gains.length) }, () => {
    const best = gains.indexOf(Math.max(...gains));
    gains.forEach((gain, photo) => {
      const repeats = relevant[best] * chance(model.sameView, cues.sameView(best, photo));
      // The labelled albums have too few copies to teach the model of them.
      if (gain > 0) gains[photo] = gain * (1 - repeats) * (1 - cues.copy(best, photo));
    });
    gains[best] = -1;
    return best;
  });
}
