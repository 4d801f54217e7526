// From the scores.csv that a method's command writes (query, poi, score) to rankings.
import { existsSync } from 'node:fs';
import { UserError } from '../../../../shared/errors.ts';
import { quoted, type Row } from '../../../import/table/row.ts';
import { openTable } from '../../../import/table/table.ts';
import type { FoldBatch } from '../../../methods/evaluate/queries.ts';
import { TIE } from '../../../methods/recommend/order.ts';
import { rankBatch, type Ordering, type Rankings } from '../../../methods/recommend/rank.ts';
import { firstFrom, type Visits } from '../../../methods/recommend/training.ts';
import type { Control } from '../../core/control.ts';

const COLUMNS = { query: ['query_id', 'qid'], poi: ['poi_id', 'item', 'item_id'], score: [] };

interface Request {
  file: string;
  data: Visits;
  poiIds: string[];
  batches: (FoldBatch & { ordering: Ordering })[];
  /** Those of the batches' queries, one batch after another. */
  queryIds: string[];
}

function scoreOf(row: Row<keyof typeof COLUMNS>): number {
  const text = row.text('score');
  const plain = Number(text || NaN);
  if (!Number.isNaN(plain)) return plain;
  if (/^[-+]?inf$/i.test(text)) return text[0] === '-' ? -Infinity : Infinity;
  return row.number('score') ?? row.fail(`score ${quoted(text)} is not a number`);
}

/** For each query, the scores of its city's POIs, with NaN where there is none. Other cities' POIs are passed over. */
async function readScores(
  { file, data: { cityStart }, poiIds, batches, queryIds }: Request,
  { checkpoint }: Control,
): Promise<(Float64Array | undefined)[]> {
  if (!existsSync(file)) throw new UserError('It wrote no scores.csv in the folder that it was given.');
  const pois = new Map(poiIds.map((id, poi) => [id, poi]));
  const places = new Map(queryIds.map((id, at) => [id, at]));
  const cities = batches.flatMap(({ city, user }) => Array.from(user, () => city));
  const scores = queryIds.map((): Float64Array | undefined => undefined);
  const table = await openTable(file, COLUMNS, { required: ['query', 'poi', 'score'] });
  for await (const rows of table.batches) {
    checkpoint(0);
    for (const row of rows) {
      const [queryId, poiId] = [row.text('query'), row.text('poi')];
      const query = places.get(queryId) ?? row.fail(`query ${quoted(queryId)} is not in queries.csv`);
      const poi = pois.get(poiId) ?? row.fail(`poi ${quoted(poiId)} is not in pois.csv`);
      const city = cities[query];
      const [from, to] = [cityStart[city], cityStart[city + 1]];
      if (poi < from || poi >= to) continue;
      const own = (scores[query] ??= new Float64Array(to - from).fill(NaN));
      if (!Number.isNaN(own[poi - from]))
        row.fail(`query ${quoted(queryId)} has a score for ${quoted(poiId)} already`);
      own[poi - from] = scoreOf(row);
    }
  }
  if (!scores.some(Boolean)) throw new UserError('scores.csv has no score for a POI of any query’s city.');
  return scores;
}

/**
 * Keeps only the order, so that scores of any size are told apart unless they differ only by rounding.
 * A POI with no score gets 0, above only minus infinity.
 */
function writeLevels(scores: Float64Array, levels: Float64Array): void {
  const rising = scores.filter((score) => !Number.isNaN(score)).sort();
  scores.forEach((score, poi) => {
    if (!Number.isNaN(score))
      levels[poi] = score === -Infinity ? -1 : 1 + firstFrom(rising, score * (1 - Math.sign(score) * TIE));
  });
}

export interface FoldRankings {
  /** One for each batch. */
  rankings: Rankings[];
  /** How many queries had no score at all. */
  unanswered: number;
}

export async function rankScores(request: Request, control: Control): Promise<FoldRankings> {
  const scores = await readScores(request, control);
  const unanswered = scores.filter((own) => !own).length;
  const rankings = request.batches.map((batch) => {
    const own = scores.splice(0, batch.user.length);
    return rankBatch(
      request.data,
      batch,
      batch.ordering,
      (query, levels) => own[query] && writeLevels(own[query], levels),
      control.checkpoint,
    );
  });
  return { rankings, unanswered };
}
