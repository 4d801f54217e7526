export const exportsCalls = {};
