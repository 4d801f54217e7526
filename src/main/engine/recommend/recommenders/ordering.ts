// What every recommender does alike to turn a batch's scores into lists.
import type { Params } from '../../../../shared/parameters/index.ts';
import type { FoldBatch } from '../../../methods/evaluate/queries.ts';
import { sum } from '../../../methods/math/lists.ts';
import type { Ordering } from '../../../methods/recommend/rank.ts';
import { stage, type Stage } from '../../core/stage.ts';
import type { Trial } from '../trial.ts';

/** Scoring fewer POIs than this in all is done before a busy worker could take it. */
const WORTH_A_WORKER = 2_000_000;

export interface OrderedBatches {
  batches: (FoldBatch & { ordering: Ordering })[];
  isSmall: boolean;
}

export const orderedBatchesStage = ({ params, queries, batches, reach }: Trial): Stage<OrderedBatches> =>
  stage({
    name: 'orderedBatches',
    params,
    inputs: { queries, batches },
    scope: reach,
    transient: true,
    compute({ queries: { ids, cityStart }, ...inputs }, { ties, seed }: Pick<Params, 'ties' | 'seed'>) {
      const idsOf = (batch: FoldBatch): string[] | undefined =>
        ties === 'chance' ? Array.from(batch.queries, (query) => ids[query]) : undefined;
      return {
        batches: inputs.batches.map((batch) => ({
          ...batch,
          ordering: { ties, seed, reach, ids: idsOf(batch) },
        })),
        isSmall:
          sum(inputs.batches.map(({ city, user }) => user.length * (cityStart[city + 1] - cityStart[city]))) <
          WORTH_A_WORKER,
      };
    },
  });
