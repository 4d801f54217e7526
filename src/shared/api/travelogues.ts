export const traveloguesCalls = {};
