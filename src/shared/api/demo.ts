export const demoCalls = {};
