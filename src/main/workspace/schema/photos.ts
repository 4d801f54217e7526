export const photosTables = `
-- summary is the counts of its report, as JSON.
CREATE TABLE imports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  label TEXT NOT NULL,
  time INTEGER NOT NULL,
  summary TEXT
) STRICT;

-- Each run of lines that was rejected, was a duplicate, or was imported with a remark.
CREATE TABLE import_notes (
  import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
  file TEXT NOT NULL,
  line INTEGER,
  rows INTEGER NOT NULL,
  outcome TEXT NOT NULL,
  reason TEXT NOT NULL
) STRICT;
CREATE INDEX import_notes_by_import ON import_notes (import);

CREATE TABLE cities (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  photos INTEGER NOT NULL DEFAULT 0,
  tagged INTEGER NOT NULL DEFAULT 0,
  fingerprint TEXT NOT NULL DEFAULT '',
  revision TEXT NOT NULL DEFAULT ''
) STRICT;

-- The POIs that a visit log names ('visited'), and lists to score merging against ('reference').
CREATE TABLE listed_pois (
  id INTEGER PRIMARY KEY,
  import INTEGER NOT NULL,
  city INTEGER NOT NULL,
  role TEXT NOT NULL DEFAULT 'reference',
  list TEXT NOT NULL, -- what its file's name shares with that of a visit log
  source_id TEXT NOT NULL,
  name TEXT NOT NULL,
  category TEXT NOT NULL,
  lat REAL NOT NULL,
  lon REAL NOT NULL,
  digest INTEGER NOT NULL
) STRICT;
CREATE INDEX listed_pois_by_city ON listed_pois (city);
CREATE INDEX listed_pois_by_digest ON listed_pois (digest);

CREATE TABLE photos (
  id INTEGER PRIMARY KEY,
  import INTEGER NOT NULL,
  city INTEGER NOT NULL,
  digest INTEGER NOT NULL, -- a hash of all that follows
  source_id TEXT NOT NULL,
  user TEXT NOT NULL,
  lat REAL,
  lon REAL,
  accuracy INTEGER,
  time INTEGER,
  tags TEXT NOT NULL, -- case-folded, separated by tabs
  title TEXT,
  description TEXT,
  label TEXT, -- the landmark or class that the source says it shows
  file TEXT, -- the absolute path of its image
  poi INTEGER, -- in a visit log: its listed POI, its trajectory and when the visit ended
  trajectory TEXT,
  end_time INTEGER
) STRICT;
CREATE UNIQUE INDEX photos_by_identity ON photos (source_id, user);
CREATE INDEX photos_by_city ON photos (city);
`;
