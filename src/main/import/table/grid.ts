// What every table format gives: rows of text cells, in batches.
import type { Source } from './source.ts';

export interface Batch {
  rows: string[][];
  /** Each row's line in the file, or its place among the records. From 1. */
  lines: number[];
  /** The columns so far, in formats whose records name their own fields. Otherwise a row is the header. */
  header?: string[];
  /** The records that the rows were made from, in those formats. */
  records?: unknown[];
  /** Why a row could not be made out, by line. */
  faults?: Map<number, string>;
}

/** How many of the wanted columns a row names. */
export type HeaderScore = (cells: string[]) => number;

export type GridReader = (source: Source, score: HeaderScore) => AsyncGenerator<Batch>;

/** Ends each item of a cell that holds a list. */
export const ITEM_END = '\x1f';

/** How far down a header may lie. */
export const TITLE_ROWS = 50;

export const isFilled = (cell: string): boolean => cell.trim() !== '';
