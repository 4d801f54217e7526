export const travellerCalls = {};
