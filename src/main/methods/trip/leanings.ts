// Whether a kind of traveller (those of one season, those with children) favours some POIs: each POI's visitors
// of that kind against what its popularity predicts, shrunk toward no difference by empirical Bayes.
import { sum } from '../math/lists.ts';

export interface Leanings {
  /** `few`: too few such travellers to tell. `alike`: they go where everyone goes, but for chance. */
  verdict: 'few' | 'alike' | 'differ';
  travellers: number;
  /** Their share of all visits, and of each POI's. */
  overall: number;
  shares: number[];
  /** How many times likelier they are to visit each POI. All 1 unless they differ. */
  lifts: number[];
}

export const FEWEST_TRAVELLERS = 15;
/** In standard deviations of the chi-square statistic. */
const SIGNIFICANT = 2;

/** `visits` has each POI's visits, at most one a user. */
export function leaningsOf<Visit extends { user: number }>(
  visits: Visit[][],
  isOfKind: (visit: Visit) => boolean,
): Leanings {
  const theirs = visits.map((each) => each.filter(isOfKind));
  const travellers = new Set(theirs.flat().map(({ user }) => user)).size;
  const overall = theirs.flat().length / visits.flat().length || 0;
  const shares = theirs.map(({ length }, poi) => length / visits[poi].length || 0);
  const everyone = new Set(visits.flat().map(({ user }) => user)).size;
  const cells = theirs.map(({ length: observed }, poi) => {
    const expected = overall * visits[poi].length;
    // Hypergeometric: a POI's visitors are drawn from the city's without replacement.
    return {
      observed,
      expected,
      noise: expected * (1 - overall) * (1 - visits[poi].length / (everyone + 1)),
    };
  });
  const tested = cells.filter(({ expected }) => expected >= 1);
  const gaps = tested.map(({ observed, expected }) => (observed - expected) ** 2);
  const noise = tested.map((cell) => cell.noise);
  const chiSquare = sum(gaps.map((gap, at) => gap / noise[at]));
  const trueVariance = (sum(gaps) - sum(noise)) / sum(tested.map(({ expected }) => expected ** 2));
  const differ = chiSquare > tested.length + SIGNIFICANT * Math.sqrt(2 * tested.length) && trueVariance > 0;
  const verdict = travellers < FEWEST_TRAVELLERS ? 'few' : differ ? 'differ' : 'alike';
  const lifts = cells.map(({ observed, expected }) =>
    verdict === 'differ' ? (observed * trueVariance + 1) / (expected * trueVariance + 1) : 1,
  );
  return { verdict, travellers, overall, shares, lifts };
}
