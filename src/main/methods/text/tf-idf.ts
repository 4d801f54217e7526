// TF-IDF rows of unit length, with scikit-learn's smoothed idf: ln((1 + texts) / (1 + texts with the word)) + 1.
import { packLists, type Lists } from '../math/lists.ts';

/** Sparse rows: `items` holds each row's rising columns, and `values` lies beside it. */
export interface SparseRows extends Lists {
  values: Float32Array;
  columns: number;
}

export interface TermWeights {
  columnOf: Map<string, number>;
  idf: Float32Array;
}

/** How many texts hold each word, in order of first appearance. */
export function documentFrequencies(texts: string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) for (const word of new Set(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

export function termWeights(texts: string[][], fewestTexts = 1): TermWeights {
  const kept = [...documentFrequencies(texts)].filter(([, count]) => count >= fewestTexts);
  return {
    columnOf: new Map(kept.map(([word], column) => [word, column])),
    idf: Float32Array.from(kept, ([, count]) => Math.log((1 + texts.length) / (1 + count)) + 1),
  };
}

/** One row a text. Pass the weights of a training set to describe other texts by its words. */
export function tfIdf(texts: string[][], { columnOf, idf } = termWeights(texts)): SparseRows {
  const values: number[] = [];
  const rows = texts.map((text) => {
    const weights = new Map<number, number>();
    for (const word of text) {
      const column = columnOf.get(word);
      if (column !== undefined) weights.set(column, (weights.get(column) ?? 0) + idf[column]);
    }
    let squares = 0;
    for (const weight of weights.values()) squares += weight * weight;
    const columns = Int32Array.from(weights.keys()).sort();
    for (const column of columns) values.push(weights.get(column)! / Math.sqrt(squares));
    return columns;
  });
  return { ...packLists(rows), values: Float32Array.from(values), columns: idf.length };
}

/** The dot product of two rows, which for TF-IDF rows is their cosine. */
export function sparseDot({ start, items, values }: SparseRows, first: number, second: number): number {
  let dot = 0;
  for (let a = start[first], b = start[second]; a < start[first + 1] && b < start[second + 1];) {
    if (items[a] === items[b]) dot += values[a++] * values[b++];
    else if (items[a] < items[b]) a++;
    else b++;
  }
  return dot;
}
