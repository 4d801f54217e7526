import type { RunSummary } from '../api/runs.ts';
import type { Table } from '../figure.ts';
import { describeChanges } from '../provenance.ts';

function markedName({ name, leaky, synthetic }: RunSummary): string {
  const marks = [leaky && 'LEAKY', synthetic && 'synthetic'].filter(Boolean);
  return marks.length > 0 ? `${name} (${marks.join(', ')})` : name;
}

export function runsTable(runs: RunSummary[]): Table {
  return {
    title: 'Runs',
    columns: ['Run', 'Name', 'Time', 'Parameters', 'Seed', 'Corpus hash', 'Version'],
    rows: runs.map(({ id, time, input, seed, corpusHash, appVersion }, at) => [
      String(id),
      markedName(runs[at]),
      new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
      describeChanges(input.params),
      seed === null ? null : String(seed),
      corpusHash,
      appVersion,
    ]),
    notes: [],
    standalone: true,
  };
}
