// Why a method cannot run on a corpus.
import { param, UserError, worded } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Method } from '../../../methods/recommend/method.ts';
import { allOf, stage, type Stage } from '../../core/stage.ts';
import { visitsStage, type Fold } from '../folds.ts';
import { tagNumbersStage } from '../numbering.ts';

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
      tags: allOf(needs.includes('tags') ? [tagNumbersStage(whole.cities, params)] : []),
      visits: allOf(needs.includes('positions') ? [visitsStage(whole, params)] : []),
    },
    scope: needsSeen && !hasSeen,
    compute({ tags: [tags], visits: [visits] }) {
      if (tags?.all.names.length === 0)
        throw new UserError('It learns from tags or categories, and this corpus has none.');
      if (visits?.lat.every(Number.isNaN))
        throw new UserError('It needs the POIs’ positions, and this corpus has none.');
      if (needsSeen && !hasSeen)
        throw new UserError(worded`It ranks only during the trip. Raise ${param('seen')}.`);
      return true;
    },
  });
}
