export const tripCalls = {};
