export const trajectoriesCalls = {};
