// Why a method cannot run on a corpus.
import { param, UserError, worded } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Method } from '../../../methods/recommend/method.ts';
import { allOf, stage, type Stage } from '../../core/stage.ts';
import { visitsStage, type Fold } from '../folds.ts';
import { tagNumbersStage } from '../numbering.ts';

const hasTagsStage = ({ cities }: Fold, params: Params): Stage<boolean> =>
  stage({
    name: 'hasTags',
    params,
    inputs: { tags: tagNumbersStage(cities, params) },
    persist: true,
    compute: ({ tags }) => tags.all.names.length > 0,
  });

/** Fails if a need is not met. `seen` is how many POIs a traveller has seen. */
export function needsStage(
  whole: Fold,
  params: Params,
  needs: Method['needs'] = [],
  seen = params.seen,
): Stage<unknown> {
  const [hasSeen, needsSeen] = [seen > 0, needs.includes('seen')];
  return stage({
    name: 'needs',
    params,
    inputs: {
      tags: allOf(needs.includes('tags') ? [hasTagsStage(whole, params)] : []),
      visits: allOf(needs.includes('positions') ? [visitsStage(whole, params)] : []),
    },
    scope: needsSeen && !hasSeen,
    compute({ tags: [hasTags], visits: [visits] }) {
      if (hasTags === false) throw new UserError('This corpus has no tags or categories to learn from.');
      if (visits?.lat.every(Number.isNaN))
        throw new UserError('It needs the POIs’ positions, and this corpus has none.');
      if (needsSeen && !hasSeen)
        throw new UserError(worded`It ranks only during the trip. Raise ${param('seen')}.`);
      return true;
    },
  });
}

/** Nothing is computed for a method whose needs are not met. */
export const unlessLacking = <Result>(needs: Stage<unknown>, wanted: Stage<Result>): Stage<Result> => ({
  key: allOf([needs, wanted]).key,
  transient: true,
  compute: ({ get }) => get(needs).then(() => get(wanted)),
});

/** Stands for the result of a method that cannot run. */
export const failing = (error: UserError): Stage<never> => ({
  key: `failing ${error.message}`,
  transient: true,
  compute: () => Promise.reject(error),
});

export const NO_LEAVE_ONE_OUT = failing(
  new UserError(worded`It cannot leave one case out exactly. Set ${param('split')} to folds, time or given.`),
);
