import { expect, test } from 'vitest';
import { Random } from '../../src/main/methods/math/random.ts';
import { countVotes, layOutBallot } from '../../src/main/methods/selection/blind-vote.ts';
import { PAPER_SELECTORS } from '../../src/shared/selectors.ts';

/** For each attraction, the one photo that each method chose. PhotoRank and CrowdRank mostly agree. */
const CHOICES = [
  [0, 1, 2, 2],
  [0, 1, 2, 2],
  [0, 1, 2, 3],
  [0, 1, 0, 0],
  [0, 1, 2, 2],
  [0, 1, 2, 3],
];

function simulate(seed, choose) {
  const votes = Array.from({ length: 43 }, (_, voter) =>
    CHOICES.map((ids, attraction) => {
      const galleries = PAPER_SELECTORS.map((method, at) => ({ method, photos: [{ id: ids[at] }] }));
      const random = new Random(seed, 'ballot', `${voter}`, `${attraction}`);
      const shown = layOutBallot(galleries, random);
      return { voter: `${voter}`, shown, chosen: choose(shown, random).methods };
    }),
  );
  return countVotes(votes.flat(), PAPER_SELECTORS, seed);
}

const atRandom = (shown, random) => shown[random.below(shown.length)];
const shareOf = (flags) => flags.filter(Boolean).length / flags.length;

test.each([
  ['at random', atRandom],
  ['always for A', ([first]) => first],
])('voters who choose %s give a false finding in at most one study in twenty', (_, choose) => {
  const tallies = Array.from({ length: 500 }, (__, seed) => simulate(seed, choose));
  const tests = tallies.map(({ comparison }) => comparison.tests);
  const [aStudy, aTest] = [
    shareOf(tests.map((own) => own.some(({ significant }) => significant))),
    shareOf(tests.flat().map(({ p }) => p < 0.05)),
  ];
  expect(aStudy).toBeLessThanOrEqual(0.05);
  // Few counts can occur, which makes a single test a little stricter than its level.
  expect(aTest).toBeGreaterThan(0.025);
  expect(aTest).toBeLessThan(0.06);
  for (const at of PAPER_SELECTORS.keys()) {
    const share = tallies.reduce((total, { methods }) => total + methods[at].share, 0) / tallies.length;
    expect(share).toBeCloseTo(tallies[0].chance, 2);
  }
});

test('a real liking is found, though its gallery is shared', () => {
  const { comparison } = simulate(1, (shown, random) =>
    random.next() < 0.3
      ? shown.find(({ methods }) => methods.includes('crowdrank'))
      : atRandom(shown, random),
  );
  expect(comparison.tests).toContainEqual(
    expect.objectContaining({ higher: 'CrowdRank', lower: 'SimilarityRank', significant: true }),
  );
});
