// Questions an imported run that scores so well that it has probably seen the answers.
import { indices, lengthOf, listCount, mean, type Lists } from '../../../methods/math/lists.ts';
import type { Rankings } from '../../../methods/recommend/rank.ts';
import type { Context, Stage } from '../../core/stage.ts';
import { DEFAULT_METHOD, recommenderOf } from '../../recommend/recommenders/index.ts';
import { scoresStage } from '../../recommend/scores.ts';
import type { Trial } from '../../recommend/trial.ts';

const MEASURE = 'ndcg@10';
/** Of the way from our score to a perfect one. On Yelp, Kindred comes a thirtieth of it from PO's, and a leaky ItemKNN four fifths. */
const SUSPECT_SHARE = 0.2;

export const answeredQueries = (lists: Lists): Int32Array =>
  indices(listCount(lists)).filter((query) => lengthOf(lists, query) > 0);

/** Whether the mean lies past that share by two standard errors, so that a few lucky queries do not count. */
function isFarAbove(theirs: number[], ours: number[]): boolean {
  const excess = theirs.map((score, query) => score - ours[query] - SUSPECT_SHARE * (1 - ours[query]));
  const middle = mean(excess);
  const variance = mean(excess.map((each) => (each - middle) ** 2));
  return middle > 2 * Math.sqrt(variance / (excess.length - 1));
}

/** A warning, if the run is far above both PO and the default method on the queries that it answers. */
export async function doubtAbout(
  { get }: Context,
  trial: Trial,
  name: string,
  rankings: Stage<Rankings>,
): Promise<string | undefined> {
  const answered = answeredQueries(await get(rankings));
  const scoresOf = async (ranked: Stage<Rankings>): Promise<number[]> => {
    const scores = await get(scoresStage(trial, ranked, MEASURE));
    return Array.from(answered, (query) => scores[query]);
  };
  const theirs = await scoresOf(rankings);
  const beaten: string[] = [];
  for (const { label, rank } of ['po', DEFAULT_METHOD].map(recommenderOf)) {
    const ours = await scoresOf(rank(trial));
    if (!isFarAbove(theirs, ours)) return undefined;
    beaten.push(`${label} has ${mean(ours).toFixed(2)}`);
  }
  return (
    `The run "${name}" scores implausibly well: nDCG@10 ${mean(theirs).toFixed(2)}, where ${beaten.join(' and ')}. ` +
    'Did the answers leak into its training data? Train it on the folds of "export split", under these parameters.'
  );
}
