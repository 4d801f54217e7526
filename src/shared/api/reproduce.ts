export const reproduceCalls = {};
