export const corpusCalls = {};
