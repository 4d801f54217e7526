export const matchingCalls = {};
