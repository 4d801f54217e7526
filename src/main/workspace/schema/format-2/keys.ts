export const keyColumns = `
-- A key never changes, and seeds follow from it. It starts as the name, which is only a label.
ALTER TABLE cities ADD COLUMN key TEXT NOT NULL DEFAULT '';
UPDATE cities SET key = name;
CREATE UNIQUE INDEX cities_by_key ON cities (key);
`;
