export const matchingParameters = {};
