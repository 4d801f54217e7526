import type Database from 'better-sqlite3';
import { BY_NAME } from '../../../../shared/user-state.ts';

const PREFIX = 'trip.marks.';

/** Format 1 kept each city's marks as one value, with places by name. Finding their keys takes mining, so that waits. */
export function listMarks(workspace: Database.Database): void {
  const json = workspace.prepare("SELECT value FROM settings WHERE name = 'kept'").pluck().get();
  if (json === undefined) return;
  const kept = Object.entries<Record<string, string | string[]>>(JSON.parse(json as string));
  const { marks = [], others = [] } = Object.groupBy(kept, ([name]) =>
    name.startsWith(PREFIX) ? 'marks' : 'others',
  );
  const listed = marks.flatMap(([setting, byKind]) =>
    Object.entries(byKind).flatMap(([kind, names]) =>
      [names]
        .flat()
        .map((name) => ({ city: setting.slice(PREFIX.length), kind, place: BY_NAME + name, name })),
    ),
  );
  const write = workspace.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)');
  write.run('kept', JSON.stringify(Object.fromEntries(others)));
  write.run('marks', JSON.stringify(listed));
}
