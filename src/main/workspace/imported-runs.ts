// Rankings that other programs made.
import { UserError } from '../../shared/errors.ts';
import type { ParameterValue } from '../../shared/parameters/index.ts';
import { listsDigest } from './schema/format-2/imported-runs.ts';
import type { Workspace } from './workspace.ts';

/** What decided the queries that a run answers: parameters by name, and hashes of the data. */
export type BoundProtocol = Record<string, ParameterValue>;

export interface ImportedRankings {
  name: string;
  /** JSON, to be parsed only when its scores are not known yet. */
  lists: string;
  protocol: BoundProtocol;
  /** Of the lists and the protocol. */
  digest: string;
}

export const importedRunNames = (workspace: Workspace): string[] =>
  workspace.prepare('SELECT name FROM imported_rankings ORDER BY rowid').pluck().all() as string[];

/** All of them or, by their names and digests, those that a recorded run used, even if replaced since. */
export function readImportedRuns(workspace: Workspace, wanted?: Record<string, string>): ImportedRankings[] {
  const present = workspace.prepare('SELECT * FROM imported_rankings WHERE name = ?');
  const replaced = workspace.prepare('SELECT * FROM replaced_rankings WHERE name = ? AND digest = ?');
  return importedRunNames(workspace)
    .filter((name) => !wanted || Object.hasOwn(wanted, name))
    .map((name) => {
      const row = (replaced.get(name, wanted?.[name] ?? '') ?? present.get(name)) as Record<
        keyof ImportedRankings,
        string
      >;
      return { ...row, protocol: JSON.parse(row.protocol) };
    });
}

/** Each replaces an earlier run of its name. */
export function writeImportedRuns(
  workspace: Workspace,
  runs: { name: string; lists: Map<string, string[]> }[],
  protocol: BoundProtocol,
): void {
  const keep = workspace.prepare(
    'INSERT OR IGNORE INTO replaced_rankings SELECT * FROM imported_rankings WHERE name = ?',
  );
  const insert = workspace.prepare('INSERT OR REPLACE INTO imported_rankings VALUES (?, ?, ?, ?)');
  workspace.transaction(() => {
    for (const { name, lists } of runs) {
      const [json, bound] = [JSON.stringify([...lists]), JSON.stringify(protocol)];
      keep.run(name);
      insert.run(name, json, bound, listsDigest(json + bound));
    }
    workspace.exec(
      'DELETE FROM replaced_rankings WHERE NOT EXISTS (SELECT 1 FROM runs WHERE instr(summary, digest))',
    );
  })();
}

/** Drops the lists of all other queries, from replaced runs too, and then the runs that have none left. */
export function keepImportedQueries(workspace: Workspace, isKept: (query: string) => boolean): void {
  workspace.function('kept_lists', (lists: string) =>
    JSON.stringify((JSON.parse(lists) as [string, string[]][]).filter(([query]) => isKept(query))),
  );
  for (const table of ['imported_rankings', 'replaced_rankings'])
    workspace.exec(`UPDATE ${table} SET lists = kept_lists(lists); DELETE FROM ${table} WHERE lists = '[]'`);
  workspace.exec('DELETE FROM replaced_rankings WHERE name NOT IN (SELECT name FROM imported_rankings)');
}

export function deleteImportedRun(workspace: Workspace, name: string): void {
  workspace.transaction(() => {
    if (workspace.prepare('DELETE FROM imported_rankings WHERE name = ?').run(name).changes === 0)
      throw new UserError(`No imported run is named "${name}".`);
    workspace.prepare('DELETE FROM replaced_rankings WHERE name = ?').run(name);
  })();
}
