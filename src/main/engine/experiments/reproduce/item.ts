import type { Claim, Finding, ItemHeading } from '../../../../shared/api/reproduce.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { describeTest, findTest, type Comparison } from '../../../../shared/significance.ts';
import type { Job } from '../../core/job.ts';

/** One table or figure of a paper. */
export interface ReproduceItem extends ItemHeading {
  /** Throws a `UserError` that names what the corpus lacks, if it cannot support the item. */
  build(job: Job, params: Params): Promise<Finding>;
}

/** The claim that `winner` beats each of `losers`: it fails if one beats it, and holds if it beats all. */
export function beatsClaim(claim: string, comparison: Comparison, winner: string, losers: string[]): Claim {
  const tests = losers.map((loser) => findTest(comparison, winner, loser)!);
  const won = tests.every(({ significant, higher }) => significant && higher === winner);
  const lost = tests.some(({ significant, higher }) => significant && higher !== winner);
  return {
    claim,
    verdict: won ? 'holds' : lost ? 'fails' : 'unclear',
    evidence: tests.map(describeTest).join(' '),
  };
}
