// The blind vote behind the paper's Figure 4: how a ballot is laid out, and how its votes are counted.
import { FEWEST_VOTERS, type Tally, type Vote } from '../../../shared/api/selection.ts';
import { SELECTORS, type Selector } from '../../../shared/selectors.ts';
import { compareScores } from '../evaluate/statistics.ts';
import { sum } from '../math/lists.ts';
import type { Random } from '../math/random.ts';

/** Methods that chose the same photos share a gallery. The order within one could give its method away too. */
export function layOutBallot<Photo extends { id: number }>(
  galleries: { method: Selector; photos: Photo[] }[],
  random: Random,
): { methods: Selector[]; photos: Photo[] }[] {
  const alike = Map.groupBy(galleries, ({ photos }) =>
    photos
      .map(({ id }) => id)
      .sort()
      .join(),
  );
  return random
    .shuffle([...alike.values()])
    .map((same) => ({ methods: same.map(({ method }) => method), photos: random.shuffle(same[0].photos) }));
}

/**
 * A vote is for a gallery, and counts in full for each method that made it. Chance then gives every method the same
 * share, as the paired test assumes. A split vote would favour the methods that stand alone.
 */
export function countVotes(
  votes: Vote[],
  lineUp: Selector[],
  seed: number,
): Pick<Tally, 'voters' | 'methods' | 'chance' | 'comparison'> {
  const decided = votes.filter(({ chosen }) => chosen.length > 0);
  const shareOf = (count: number): number | null => (decided.length > 0 ? count / decided.length : null);
  const wins = lineUp.map((method) => decided.map(({ chosen }) => Number(chosen.includes(method))));
  const scores = Object.fromEntries(lineUp.map((method, at) => [SELECTORS[method].label, wins[at]]));
  const groups = decided.map(({ voter }) => voter);
  return {
    voters: new Set(votes.map(({ voter }) => voter)).size,
    methods: lineUp.map((method, at) => ({ method, votes: sum(wins[at]), share: shareOf(sum(wins[at])) })),
    chance: shareOf(sum(decided.map(({ shown }) => 1 / shown.length))),
    comparison: new Set(groups).size >= FEWEST_VOTERS ? compareScores(scores, { groups, seed }) : undefined,
  };
}
