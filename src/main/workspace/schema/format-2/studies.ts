export const studyTables = `
-- A blind vote on one spot's galleries. It has no spot_id if format 1 kept its votes after the spot was removed.
CREATE TABLE studies (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  spot_id INTEGER REFERENCES spots ON DELETE SET NULL,
  spot TEXT NOT NULL,
  with_ours INTEGER NOT NULL, -- whether our selector stands beside the paper's four
  settings TEXT, -- JSON. Format 1 fixed none, so its studies get theirs when they are next voted in.
  started TEXT, -- when the settings were fixed
  ended TEXT
) STRICT;
CREATE UNIQUE INDEX open_studies ON studies (spot_id, with_ours) WHERE ended IS NULL;
INSERT INTO studies (spot_id, spot, with_ours)
SELECT spots.id, vote.spot, with_ours FROM gallery_votes vote LEFT JOIN spots ON spots.name = vote.spot
GROUP BY vote.spot, with_ours ORDER BY min(vote.id);

ALTER TABLE gallery_votes RENAME TO named_votes;
CREATE TABLE gallery_votes (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- never used twice, so that a repeated undo finds nothing
  study INTEGER NOT NULL REFERENCES studies,
  attraction_id INTEGER REFERENCES attractions ON DELETE SET NULL,
  voter TEXT NOT NULL, -- in lower case
  attraction TEXT NOT NULL,
  time TEXT NOT NULL,
  chosen TEXT NOT NULL, -- JSON
  shown TEXT NOT NULL, -- JSON
  UNIQUE (study, voter, attraction_id)
) STRICT;
INSERT INTO gallery_votes
SELECT id, key, NULL, voter, attraction, time, chosen, shown
FROM named_votes vote JOIN studies ON vote.spot = studies.spot AND vote.with_ours = studies.with_ours;
UPDATE OR IGNORE gallery_votes SET attraction_id = (
  SELECT id FROM attractions WHERE spot = (SELECT spot_id FROM studies WHERE key = study)
  AND (name = gallery_votes.attraction OR id IN (
    SELECT listing.attraction FROM attraction_listings listing, json_each(names) WHERE value = gallery_votes.attraction)));
DROP TABLE named_votes;
`;
