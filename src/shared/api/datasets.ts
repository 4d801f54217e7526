export const datasetsCalls = {};
