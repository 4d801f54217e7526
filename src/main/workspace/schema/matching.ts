export const matchingTables = '';
