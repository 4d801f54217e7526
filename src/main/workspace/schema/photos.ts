export const photosTables = `
CREATE TABLE imports (id INTEGER PRIMARY KEY, label TEXT NOT NULL, time INTEGER NOT NULL) STRICT;

-- revision is a hash of the city's content, and the root of every cached stage's key.
CREATE TABLE cities (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  photos INTEGER NOT NULL DEFAULT 0,
  revision TEXT NOT NULL DEFAULT ''
) STRICT;

-- The POIs that a visit log names ('visited'), and lists to score merging against ('reference').
CREATE TABLE listed_pois (
  id INTEGER PRIMARY KEY,
  import INTEGER NOT NULL,
  city INTEGER NOT NULL,
  role TEXT NOT NULL,
  name TEXT NOT NULL,
  category TEXT NOT NULL,
  lat REAL NOT NULL,
  lon REAL NOT NULL
) STRICT;

CREATE TABLE photos (
  id INTEGER PRIMARY KEY,
  import INTEGER NOT NULL,
  city INTEGER NOT NULL,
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
  poi INTEGER, -- in a visit log, its listed POI
  file TEXT -- the absolute path of its image
) STRICT;
CREATE UNIQUE INDEX photos_by_city ON photos (city, source_id);
`;
