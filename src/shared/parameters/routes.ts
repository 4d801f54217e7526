export const routeParameters = {};
