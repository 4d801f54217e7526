export const miningSeedSetting = `
-- In format 1 the seed also chose the POIs, to which names and marks belong.
UPDATE settings SET value = json_set(value, '$.miningSeed', value ->> '$.seed')
WHERE name = 'params' AND value ->> '$.seed' IS NOT NULL;
`;
