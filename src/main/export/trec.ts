// TREC's run and qrels files, as trec_eval and ranx read them. No id may hold a space.
import { inPieces } from './pieces.ts';

export interface QueryItems {
  query: string;
  items: string[];
}

function* linesOf(
  lists: Iterable<QueryItems>,
  line: (list: QueryItems, at: number) => string,
): Generator<string> {
  for (const list of lists) for (let at = 0; at < list.items.length; at++) yield line(list, at);
}

/** Scores fall strictly, so that every tool keeps the order. */
export const trecRun = (name: string, lists: Iterable<QueryItems>): Iterable<string> =>
  inPieces(
    linesOf(
      lists,
      ({ query, items }, at) => `${query} Q0 ${items[at]} ${at + 1} ${items.length - at} ${name}`,
    ),
  );

export const trecQrels = (truths: Iterable<QueryItems>): Iterable<string> =>
  inPieces(linesOf(truths, ({ query, items }, at) => `${query} 0 ${items[at]} 1`));
