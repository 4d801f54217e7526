// Many lists of whole numbers in two flat arrays, and small helpers for arrays of indices.

/** List i is `items[start[i]]` up to, but not including, `items[start[i + 1]]`. */
export interface Lists {
  start: Int32Array;
  items: Int32Array;
}

export const listCount = (lists: Lists): number => lists.start.length - 1;
export const lengthOf = (lists: Lists, index: number): number => lists.start[index + 1] - lists.start[index];
export const listAt = (lists: Lists, index: number): Int32Array =>
  lists.items.subarray(lists.start[index], lists.start[index + 1]);

export function packLists(rows: ArrayLike<number>[]): Lists {
  const start = new Int32Array(rows.length + 1);
  rows.forEach((row, index) => (start[index + 1] = start[index] + row.length));
  const items = new Int32Array(start[rows.length]);
  rows.forEach((row, index) => items.set(row, start[index]));
  return { start, items };
}

/** The chosen lists, in the order given. */
export function selectLists(lists: Lists, chosen: ArrayLike<number>): Lists {
  const start = new Int32Array(chosen.length + 1);
  for (let i = 0; i < chosen.length; i++) start[i + 1] = start[i] + lengthOf(lists, chosen[i]);
  const items = new Int32Array(start[chosen.length]);
  for (let i = 0, at = 0; i < chosen.length; i++) {
    for (let from = lists.start[chosen[i]]; at < start[i + 1];) items[at++] = lists.items[from++];
  }
  return { start, items };
}

/** The lists of each part, one part after another. */
export function joinLists(parts: Lists[]): Lists {
  const { items } = packLists(parts.map((part) => part.items));
  const start = new Int32Array(1 + sum(parts.map(listCount)));
  let at = 0;
  for (const part of parts) {
    for (let i = 0; i < listCount(part); i++, at++) start[at + 1] = start[at] + lengthOf(part, i);
  }
  return { start, items };
}

/** For each group, the rising indices that carry its label. Negative labels belong to none. */
export function groupByLabel(labels: Int32Array, groupCount: number): Lists {
  const start = new Int32Array(groupCount + 1);
  for (let i = 0; i < labels.length; i++) if (labels[i] >= 0) start[labels[i] + 1]++;
  for (let group = 0; group < groupCount; group++) start[group + 1] += start[group];
  const next = start.slice();
  const items = new Int32Array(start[groupCount]);
  for (let i = 0; i < labels.length; i++) if (labels[i] >= 0) items[next[labels[i]]++] = i;
  return { start, items };
}

/** For each place in `items`, the number of the list that it lies in. */
export function ownersOf(start: Int32Array): Int32Array {
  const owners = new Int32Array(start[start.length - 1]);
  for (let list = 0; list < start.length - 1; list++) owners.fill(list, start[list], start[list + 1]);
  return owners;
}

/** For each item, the rising numbers of the lists that hold it. */
export function transposed({ start, items }: Lists, itemCount: number): Lists {
  const owners = ownersOf(start);
  const holders = groupByLabel(items, itemCount);
  for (let i = 0; i < items.length; i++) holders.items[i] = owners[holders.items[i]];
  return holders;
}

/** 0, 1, … `count - 1`. */
export function indices(count: number): Int32Array {
  const all = new Int32Array(count);
  for (let i = 0; i < count; i++) all[i] = i;
  return all;
}

/** Indices from the largest value to the smallest; ties keep their order. */
export function descendingOrder(values: ArrayLike<number>): Int32Array {
  return indices(values.length).sort((a, b) => values[b] - values[a] || a - b);
}

/** Adds `amount` to the total of each item of one list. */
export function addList(totals: Float64Array, { start, items }: Lists, index: number, amount: number): void {
  for (let i = start[index], end = start[index + 1]; i < end; i++) totals[items[i]] += amount;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export const mean = (values: ArrayLike<number>): number => sum(values) / values.length;
