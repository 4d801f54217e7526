export const placesTables = `
-- The user's names for POIs. Each is pinned to a position, since POIs change with the parameters.
CREATE TABLE poi_names (
  id INTEGER PRIMARY KEY,
  city TEXT NOT NULL,
  lat REAL NOT NULL,
  lon REAL NOT NULL,
  name TEXT NOT NULL
) STRICT;
`;
