// Tests between settings, which may differ in which queries they have.
import type { PairChoice } from '../../../../../shared/api/lab.ts';
import { UserError } from '../../../../../shared/errors.ts';
import type { Params } from '../../../../../shared/parameters/index.ts';
import type { Comparison } from '../../../../../shared/significance.ts';
import { alignScores, type KeyedScores } from '../../../../methods/evaluate/align.ts';
import type { Job } from '../../../core/job.ts';
import { recommenderOf } from '../../../recommend/recommenders/index.ts';
import { designStage, scoresStage } from '../../../recommend/scores.ts';
import { openTrial } from '../../../recommend/trial.ts';
import { queryIdsStage } from '../../../recommend/ids.ts';

export type Setting = Partial<Params> & { method?: string; measure?: string };

async function scoresUnder(
  job: Job,
  params: Params,
  { method = 'atcf', measure = 'map', ...changes }: Setting,
  pair?: PairChoice,
): Promise<KeyedScores> {
  const trial = await openTrial(job, { ...params, ...changes }, { pair, measures: [measure] });
  const [keys, design, scores] = await Promise.all([
    job.get(queryIdsStage(trial)),
    job.get(designStage(trial)),
    job.get(scoresStage(trial, recommenderOf(method).rank(trial), measure)),
  ]);
  return { ...design, keys, scores };
}

/**
 * Each side's score is its mean over its settings, of ATCF's MAP unless they say otherwise.
 * The `tested` pairs of sides are corrected together.
 */
export async function contrast(
  job: Job,
  params: Params,
  sides: Record<string, Setting[]>,
  tested: [string, string][],
  pair?: PairChoice,
): Promise<Comparison> {
  const scored: Record<string, KeyedScores[]> = {};
  for (const [label, settings] of Object.entries(sides)) {
    const all = await Promise.all(settings.map((setting) => scoresUnder(job, params, setting, pair)));
    scored[label] = all.filter(({ keys }) => keys.length > 0);
    if (scored[label].length === 0) throw new UserError(`No traveller has a POI to find under “${label}”.`);
  }
  const { scores, groups } = alignScores(scored);
  return job.work('statistics', 'compare', [scores, { groups, seed: params.seed }, tested]);
}

export const meanOf = ({ estimates }: Comparison, side: string): number =>
  estimates.find(({ name }) => name === side)!.mean;
