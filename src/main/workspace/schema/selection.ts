export const selectionTables = `
-- Votes of the blind study. They name their spot and attraction, so they outlive the removal of an import.
CREATE TABLE gallery_votes (
  id INTEGER PRIMARY KEY,
  spot TEXT NOT NULL COLLATE NOCASE,
  with_ours INTEGER NOT NULL, -- whether our selector stood beside the paper's four
  voter TEXT NOT NULL, -- in lower case
  attraction TEXT NOT NULL,
  time TEXT NOT NULL,
  chosen TEXT NOT NULL, -- JSON
  shown TEXT NOT NULL, -- JSON
  UNIQUE (spot, with_ours, voter, attraction)
) STRICT;
`;
