// One method's list for one traveller.
import { UserError } from '../../../../shared/errors.ts';
import { listAt, packLists } from '../../../methods/math/lists.ts';
import { rankBatch } from '../../../methods/recommend/rank.ts';
import type { Context } from '../../core/stage.ts';
import { visitsStage } from '../folds.ts';
import { recommenderOf } from '../recommenders/index.ts';
import { needsStage } from '../recommenders/needs.ts';
import type { Advice } from '../recommenders/recommender.ts';
import type { SettledJourney } from './journey.ts';

export interface Listed extends Omit<Advice, 'scores'> {
  /** The first POIs, numbered within the city. */
  order: Int32Array;
}

export async function listFor(
  context: Context,
  name: string,
  journey: SettledJourney,
  depth: number,
): Promise<Listed> {
  const { params, whole, fold, city, user, seen, asked, id } = journey;
  const { advise, rank, needs } = recommenderOf(name);
  const reach = { depth, everyHit: false };
  if (!advise) {
    if (!asked) throw new UserError('It answers only the queries of an evaluation.');
    return {
      order: listAt(await context.get(rank({ ...asked.trial, reach })), asked.query).subarray(0, depth),
    };
  }
  await context.get(needsStage(whole, params, needs, seen.length));
  const [{ scores, ...advice }, data] = await Promise.all([
    advise(context, journey),
    context.get(visitsStage(fold, params)),
  ]);
  const batch = {
    city,
    user: Int32Array.of(user),
    seen: packLists([seen]),
    truth: packLists([[]]),
  };
  const ordering = { ties: params.ties, seed: params.seed, ids: [id ?? ''], reach };
  return { ...advice, order: rankBatch(data, batch, ordering, (_query, own) => own.set(scores)).items };
}
