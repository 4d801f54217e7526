export const traveloguesTables = '';
