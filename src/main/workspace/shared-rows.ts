// A row belongs to the first import that brought it. Later imports that hold it too are noted, so that it outlives that one.
import type { Statement } from 'better-sqlite3';
import type { Workspace } from './workspace.ts';

const SHARED_TABLES = ['photos', 'listed_pois', 'travelogues', 'spot_photos'] as const;
export type SharedTable = (typeof SHARED_TABLES)[number];

/** By column. A city goes by its name, since it may have no row. */
export type OwnValues = Record<string, string | number | null | undefined>;

/** If the import has noted the row already, `isBetter` says whether these values replace the ones noted. */
export type Share = (
  table: SharedTable,
  row: number,
  own?: OwnValues,
  isBetter?: (noted: OwnValues) => boolean,
) => void;

const ROWS_A_PAGE = 10_000;

const packed = (own?: OwnValues): string | undefined =>
  own && JSON.stringify(own, (_key, value) => value ?? null);

/** Gives the function by which the import `batch` notes a row of an earlier one. */
export function rowSharer(workspace: Workspace, batch: number): Share {
  const [insert, replace] = ['IGNORE', 'REPLACE'].map((conflict) =>
    workspace.prepare(`INSERT OR ${conflict} INTO shared_rows VALUES (?, ?, ${batch}, ?)`),
  );
  const noted = workspace
    .prepare(`SELECT coalesce(own, '{}') FROM shared_rows WHERE (kind, row, import) = (?, ?, ${batch})`)
    .pluck();
  return (table, row, own, isBetter) => {
    if (insert.run(table, row, packed(own)).changes > 0) return;
    if (isBetter?.(JSON.parse(noted.get(table, row) as string))) replace.run(table, row, packed(own));
  };
}

/** Writes the heirs' own values into the rows in `handed`. Other imports that agreed with the old values keep those. */
function applyOwnValues(workspace: Workspace, table: SharedTable, cityId: (name: string) => number): void {
  const page = workspace
    .prepare(
      `SELECT row, own FROM handed WHERE own IS NOT NULL AND row > ? ORDER BY row LIMIT ${ROWS_A_PAGE}`,
    )
    .raw();
  const select = workspace.prepare(`SELECT * FROM ${table} WHERE id = ?`);
  const cityKey = workspace.prepare('SELECT key FROM cities WHERE id = ?').pluck();
  const others = workspace
    .prepare(`SELECT import, own FROM shared_rows WHERE kind = '${table}' AND row = ?`)
    .raw();
  const amend = workspace.prepare(
    `UPDATE shared_rows SET own = ? WHERE (kind, row, import) = ('${table}', ?, ?)`,
  );
  const updates = new Map<string, Statement>();
  for (
    let rows = page.all(0) as [number, string][];
    rows.length > 0;
    rows = page.all(rows.at(-1)![0]) as typeof rows
  ) {
    for (const [row, json] of rows) {
      const own: OwnValues = JSON.parse(json);
      const columns = Object.keys(own);
      for (const [other, theirs] of others.all(row) as [number, string | null][]) {
        const stored = select.get(row) as OwnValues;
        const old = columns.map((column) => [
          column,
          column === 'city' ? cityKey.get(stored.city) : stored[column],
        ]);
        amend.run(packed({ ...Object.fromEntries(old), ...JSON.parse(theirs ?? '{}') }), row, other);
      }
      const names = columns.map((column) => `"${column.replaceAll('"', '')}"`).join();
      if (!updates.has(names))
        updates.set(
          names,
          workspace.prepare(`UPDATE ${table} SET (${names}) = (${columns.map(() => '?')}) WHERE id = ?`),
        );
      updates.get(names)!.run(
        columns.map((column) => (column === 'city' ? cityId(own.city as string) : own[column])),
        row,
      );
    }
  }
}

/** Gives each row of the import `batch` to the next import that holds it, with that one's values. Gives those imports. */
export function handOverRows(
  workspace: Workspace,
  batch: number,
  cityId: (name: string) => number,
): number[] {
  const heirs = new Set<number>();
  for (const table of SHARED_TABLES) {
    workspace.exec(`
      CREATE TEMP TABLE handed (row INTEGER PRIMARY KEY, heir INTEGER, own TEXT);
      INSERT INTO handed SELECT row, min(shared.import), own FROM shared_rows shared JOIN ${table} ON id = row
        WHERE kind = '${table}' AND ${table}.import = ${batch} GROUP BY row;
      UPDATE ${table} SET import = heir FROM handed WHERE id = row;
      DELETE FROM shared_rows WHERE kind = '${table}' AND (row, import) IN (SELECT row, heir FROM handed);`);
    applyOwnValues(workspace, table, cityId);
    for (const heir of workspace.prepare('SELECT DISTINCT heir FROM handed').pluck().all())
      heirs.add(heir as number);
    workspace.exec('DROP TABLE handed');
  }
  return [...heirs];
}

/** SQLite uses a row's number again, so this must follow every deletion. */
export function forgetSharesOfDeleted(workspace: Workspace): void {
  for (const table of SHARED_TABLES)
    workspace.exec(
      `DELETE FROM shared_rows WHERE kind = '${table}' AND row NOT IN (SELECT id FROM ${table})`,
    );
}
