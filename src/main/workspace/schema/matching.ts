export const matchingTables = `
CREATE TABLE matching_models (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  spot INTEGER NOT NULL REFERENCES spots ON DELETE CASCADE,
  key TEXT NOT NULL, -- of its photos, labels and parameters, so that the same training is saved once
  summary TEXT NOT NULL, -- JSON
  model BLOB NOT NULL,
  UNIQUE (spot, key)
) STRICT;
`;
