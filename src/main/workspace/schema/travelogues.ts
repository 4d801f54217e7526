export const traveloguesTables = `
-- revision follows what was imported, and label_revision the predicted and corrected labels.
CREATE TABLE spots (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  southern INTEGER, -- as the user said; if null, positions tell
  revision TEXT NOT NULL DEFAULT '',
  label_revision TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE spot_imports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  spot INTEGER NOT NULL REFERENCES spots,
  label TEXT NOT NULL,
  time INTEGER NOT NULL,
  report TEXT NOT NULL -- JSON
) STRICT;

CREATE TABLE attractions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  spot INTEGER NOT NULL REFERENCES spots,
  name TEXT NOT NULL,
  UNIQUE (spot, name)
) STRICT;

-- What each attraction list says of an attraction, kept apart so that it leaves with its import.
CREATE TABLE attraction_listings (
  import INTEGER NOT NULL REFERENCES spot_imports ON DELETE CASCADE,
  attraction INTEGER NOT NULL REFERENCES attractions,
  names TEXT NOT NULL, -- JSON: its name, then its aliases
  lat REAL,
  lon REAL
) STRICT;
CREATE INDEX listings_by_attraction ON attraction_listings (attraction);

CREATE TABLE travelogues (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  import INTEGER NOT NULL REFERENCES spot_imports ON DELETE CASCADE,
  spot INTEGER NOT NULL,
  digest TEXT NOT NULL, -- of its content
  source_id TEXT NOT NULL,
  title TEXT NOT NULL,
  author TEXT,
  level REAL,
  month INTEGER,
  season TEXT, -- only where the source gives no month
  companions TEXT,
  daytime TEXT,
  text TEXT NOT NULL,
  UNIQUE (spot, digest)
) STRICT;

-- The route that a row of a route table states, in rowid order.
CREATE TABLE travelogue_stops (
  travelogue INTEGER NOT NULL REFERENCES travelogues ON DELETE CASCADE,
  day INTEGER NOT NULL,
  attraction INTEGER NOT NULL REFERENCES attractions
) STRICT;
CREATE INDEX stops_by_travelogue ON travelogue_stops (travelogue);
CREATE INDEX stops_by_attraction ON travelogue_stops (attraction);

-- A photo that stands in two albums has two rows with one source_id.
CREATE TABLE spot_photos (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  import INTEGER NOT NULL REFERENCES spot_imports ON DELETE CASCADE,
  spot INTEGER NOT NULL,
  source_id TEXT NOT NULL,
  file TEXT, -- the absolute path of its image
  text TEXT NOT NULL,
  author TEXT,
  level REAL,
  rank INTEGER NOT NULL, -- in its album or travelogue, from 1
  lat REAL,
  lon REAL,
  time INTEGER,
  numbers TEXT NOT NULL, -- JSON: views and the source's other numeric columns
  relevant INTEGER,
  diversity_cluster INTEGER,
  album INTEGER REFERENCES attractions,
  fingerprint TEXT, -- a hash of an album photo's image
  travelogue INTEGER REFERENCES travelogues ON DELETE CASCADE,
  text_offset INTEGER, -- where it stands in the travelogue's text
  predicted INTEGER REFERENCES attractions ON DELETE SET NULL,
  confidence REAL,
  is_corrected INTEGER NOT NULL DEFAULT 0,
  corrected INTEGER REFERENCES attractions -- null once corrected: it shows no attraction
) STRICT;
CREATE INDEX spot_photos_by_id ON spot_photos (album, source_id);
CREATE INDEX spot_photos_by_image ON spot_photos (album, fingerprint);
CREATE INDEX spot_photos_by_spot ON spot_photos (spot, lat);
CREATE INDEX spot_photos_by_travelogue ON spot_photos (travelogue);
`;
