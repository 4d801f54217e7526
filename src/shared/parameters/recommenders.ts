export const recommenderParameters = {};
