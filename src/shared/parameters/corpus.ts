export const corpusParameters = {};
