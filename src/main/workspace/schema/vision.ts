export const visionTables = `
-- Every image file that has been looked at. Its features hold while its size and time of change do.
CREATE TABLE images (
  id INTEGER PRIMARY KEY,
  file TEXT NOT NULL UNIQUE,
  bytes INTEGER NOT NULL, -- -1 for a file that has never been found
  modified INTEGER NOT NULL,
  problem TEXT -- why it could not be read
) STRICT;

CREATE TABLE image_features (
  image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
  kind TEXT NOT NULL,
  value BLOB NOT NULL,
  UNIQUE (image, kind)
) STRICT;

-- A photo's imported vector is its values in every part, side by side.
CREATE TABLE vector_parts (
  id INTEGER PRIMARY KEY,
  width INTEGER NOT NULL,
  files TEXT NOT NULL, -- JSON: the names of the tables that filled it
  moments TEXT NOT NULL -- JSON: each column's mean and deviation
) STRICT;

CREATE TABLE imported_vectors (
  photo TEXT NOT NULL, -- the id that the photo has in its source
  part INTEGER NOT NULL REFERENCES vector_parts ON DELETE CASCADE,
  value BLOB NOT NULL,
  UNIQUE (part, photo)
) STRICT;
`;
