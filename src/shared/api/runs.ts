export const runsCalls = {};
