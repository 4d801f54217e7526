export const labCalls = {};
