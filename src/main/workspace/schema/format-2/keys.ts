const keyColumnsOf = (table: string): string => `
-- A key never changes, and seeds follow from it. It starts as the name, which is only a label.
ALTER TABLE ${table} ADD COLUMN key TEXT NOT NULL DEFAULT '';
ALTER TABLE ${table} ADD COLUMN former_names TEXT NOT NULL DEFAULT '';
UPDATE ${table} SET key = name;
CREATE UNIQUE INDEX ${table}_by_key ON ${table} (key);
`;

export const keyColumns = `${keyColumnsOf('cities')}${keyColumnsOf('spots')}
-- A name belongs to a city's key and a POI's key.
ALTER TABLE poi_names ADD COLUMN poi TEXT NOT NULL DEFAULT '';
UPDATE poi_names SET poi = printf('@%.6f,%.6f', lat, lon);
ALTER TABLE poi_names DROP COLUMN lat;
ALTER TABLE poi_names DROP COLUMN lon;

-- A vote belongs to the rows of its spot and attraction. Once those are removed it keeps their names, and no longer counts.
ALTER TABLE gallery_votes RENAME TO named_votes;
CREATE TABLE gallery_votes (
  id INTEGER PRIMARY KEY,
  spot_id INTEGER REFERENCES spots ON DELETE SET NULL,
  attraction_id INTEGER REFERENCES attractions ON DELETE SET NULL,
  spot TEXT NOT NULL,
  with_ours INTEGER NOT NULL, -- whether our selector stood beside the paper's four
  voter TEXT NOT NULL, -- in lower case
  attraction TEXT NOT NULL,
  time TEXT NOT NULL,
  chosen TEXT NOT NULL, -- JSON
  shown TEXT NOT NULL, -- JSON
  UNIQUE (spot_id, with_ours, voter, attraction_id)
) STRICT;
INSERT INTO gallery_votes
SELECT vote.id, spots.id, NULL, vote.spot, with_ours, voter, vote.attraction, vote.time, chosen, shown
FROM named_votes vote LEFT JOIN spots ON spots.name = vote.spot;
UPDATE OR IGNORE gallery_votes SET attraction_id = (
  SELECT id FROM attractions WHERE spot = spot_id AND (name = gallery_votes.attraction OR id IN (
    SELECT listing.attraction FROM attraction_listings listing, json_each(names) WHERE value = gallery_votes.attraction)));
DROP TABLE named_votes;
`;
