import { hash } from 'node:crypto';
import type Database from 'better-sqlite3';

export const listsDigest = (lists: string): string => hash('sha256', lists).slice(0, 16);

export function boundRankings(workspace: Database.Database): void {
  workspace.function('lists_digest', listsDigest).exec(`
-- JSON: the values of the parameters that define its queries. Of a run in format 1 only these are known.
ALTER TABLE imported_rankings ADD COLUMN protocol TEXT NOT NULL
  DEFAULT '{"task":"pairs","split":"loo","history":"source"}';
ALTER TABLE imported_rankings ADD COLUMN digest TEXT NOT NULL DEFAULT '';
UPDATE imported_rankings SET digest = lists_digest(lists);

-- Those that a later import replaced, kept while a recorded run rests on them.
CREATE TABLE replaced_rankings (
  name TEXT NOT NULL,
  lists TEXT NOT NULL,
  protocol TEXT NOT NULL,
  digest TEXT NOT NULL,
  PRIMARY KEY (name, digest)
) STRICT;
`);
}
