export const experimentsCalls = {};
