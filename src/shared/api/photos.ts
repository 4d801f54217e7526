export const photosCalls = {};
