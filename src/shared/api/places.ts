export const placesCalls = {};
