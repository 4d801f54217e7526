export const selectionTables = '';
