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
`;
