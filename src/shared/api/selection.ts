export const selectionCalls = {};
