export const unwritten = (): null => null;
