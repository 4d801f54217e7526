export const selectionParameters = {};
