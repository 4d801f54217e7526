// TREC's run and qrels files, as trec_eval and ranx read them. No id may hold a space.

export interface QueryItems {
  query: string;
  items: string[];
}

/** Scores fall strictly, so that every tool keeps the order. */
export const trecRun = (name: string, lists: QueryItems[]): string =>
  lists
    .map(({ query, items }) =>
      items.map((item, at) => `${query} Q0 ${item} ${at + 1} ${items.length - at} ${name}\n`).join(''),
    )
    .join('');

export const trecQrels = (truths: QueryItems[]): string =>
  truths.map(({ query, items }) => items.map((item) => `${query} 0 ${item} 1\n`).join('')).join('');
