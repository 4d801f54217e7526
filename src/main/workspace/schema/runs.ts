export const runsTables = '';
