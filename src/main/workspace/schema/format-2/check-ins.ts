export const checkInTables = `
-- How many check-ins a row stands for, where a log gives counts.
ALTER TABLE photos ADD COLUMN count INTEGER;
-- The seconds from time to the place's own clock. NULL where time is that clock already.
ALTER TABLE photos ADD COLUMN utc_offset INTEGER;
-- 1 where time is when the photo was uploaded, not taken.
ALTER TABLE photos ADD COLUMN is_upload_time INTEGER;

-- A log may give no positions. A POI's categories are separated by tabs.
ALTER TABLE listed_pois RENAME COLUMN lat TO required_lat;
ALTER TABLE listed_pois RENAME COLUMN lon TO required_lon;
ALTER TABLE listed_pois ADD COLUMN lat REAL;
ALTER TABLE listed_pois ADD COLUMN lon REAL;
UPDATE listed_pois SET lat = required_lat, lon = required_lon;
ALTER TABLE listed_pois DROP COLUMN required_lat;
ALTER TABLE listed_pois DROP COLUMN required_lon;

-- The homes that the data names. Someone who has moved has several.
CREATE TABLE homes (
  city INTEGER NOT NULL REFERENCES cities ON DELETE CASCADE,
  user TEXT NOT NULL,
  import INTEGER NOT NULL,
  PRIMARY KEY (city, user, import)
) STRICT, WITHOUT ROWID;
`;
