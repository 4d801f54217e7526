export const stagesTables = `
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE stage_results (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,
  bytes INTEGER NOT NULL,
  value BLOB NOT NULL
) STRICT;
`;
