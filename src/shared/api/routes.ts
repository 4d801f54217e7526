export const routesCalls = {};
