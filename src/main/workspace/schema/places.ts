export const placesTables = '';
