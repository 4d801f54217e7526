export const visionTables = '';
