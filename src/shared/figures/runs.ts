import type { RunSummary } from '../api/runs.ts';
import type { Table } from '../figure.ts';
import { changedParams, type Params } from '../parameters/index.ts';

/** As --set takes them. */
export const describeChanges = (params: Partial<Params> = {}): string =>
  Object.entries(changedParams(params))
    .map(([name, value]) => `${name}=${value}`)
    .join(', ') || 'defaults';

export function runsTable(runs: RunSummary[]): Table {
  return {
    title: 'Runs',
    columns: ['Run', 'Name', 'Time', 'Parameters', 'Seed', 'Corpus hash', 'Version'],
    rows: runs.map(({ id, name, time, input, seed, corpusHash, appVersion }) => [
      String(id),
      input.params?.selfNeighbour ? `${name} (LEAKY)` : name,
      new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
      describeChanges(input.params),
      seed === null ? null : String(seed),
      corpusHash,
      appVersion,
    ]),
    notes: [],
  };
}

/** A command's words without these options and their values. */
export const withoutOptions = (words: string[], options: string[]): string[] =>
  words.filter((word, at) => !options.includes(word.split('=')[0]) && !options.includes(words[at - 1]));
