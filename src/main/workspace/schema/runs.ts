export const runsTables = `
-- Ids are never used twice, since papers and scripts cite them.
CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  summary TEXT NOT NULL, -- JSON: name, time, call, input, corpus hash, app version
  outcome TEXT NOT NULL -- JSON: the result, with its figures and tables
) STRICT;

-- Rankings made by other programs, to be scored beside ours.
CREATE TABLE imported_rankings (
  name TEXT PRIMARY KEY,
  lists TEXT NOT NULL -- JSON: each query's id, with its POIs' ids, best first
) STRICT;
`;
