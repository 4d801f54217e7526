export const historyTables = `
-- Photos with one id and user may still be different photos. All but the first have a hash of their place and time here.
ALTER TABLE photos ADD COLUMN twin INTEGER NOT NULL DEFAULT 0;
DROP INDEX photos_by_identity;
CREATE UNIQUE INDEX photos_by_identity ON photos (source_id, user, twin);

-- The rows that a later import also holds. When a row's own import is undone, the earliest of these takes it over.
CREATE TABLE shared_rows (
  kind TEXT NOT NULL, -- the row's table
  row INTEGER NOT NULL,
  import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
  own TEXT, -- JSON: that import's values by column, where they may differ
  PRIMARY KEY (kind, row, import)
) STRICT, WITHOUT ROWID;

-- Format 1 only counted an import's duplicates.
ALTER TABLE imports ADD COLUMN has_shared_rows INTEGER NOT NULL DEFAULT 1;
UPDATE imports SET has_shared_rows = 0;

-- An import into a spot is a row of imports too, under the same id. Those of format 1 are numbered after the photos'.
PRAGMA defer_foreign_keys = ON;
CREATE TEMP TABLE renumbered AS
SELECT id AS old, id + coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'imports'), 0) AS new FROM spot_imports;
UPDATE spot_imports SET id = -id;
UPDATE spot_imports SET id = new FROM renumbered WHERE old = -id;
UPDATE attraction_listings SET import = new FROM renumbered WHERE old = import;
UPDATE travelogues SET import = new FROM renumbered WHERE old = import;
UPDATE spot_photos SET import = new FROM renumbered WHERE old = import;
DROP TABLE renumbered;
INSERT INTO imports (id, label, time, has_shared_rows, summary)
SELECT id, label, time, 0, iif(EXISTS (SELECT 1 FROM settings WHERE name = 'synthetic'), NULL, json_object(
  'imported', (report ->> 'travelogues') + (report ->> 'albumPhotos'), 'pois', report ->> 'attractions',
  'duplicates', report ->> 'duplicates', 'rejected', 0, 'geotagged', 0, 'cities', json('[]'), 'files', json('[]')))
FROM spot_imports;
ALTER TABLE spot_imports DROP COLUMN label;
ALTER TABLE spot_imports DROP COLUMN time;
`;
