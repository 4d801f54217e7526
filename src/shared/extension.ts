/** The path, with the first of the extensions added unless it has one of them. */
export const withExtension = (path: string, extensions: string[] = []): string =>
  extensions.length === 0 || extensions.some((end) => path.toLowerCase().endsWith(`.${end}`))
    ? path
    : `${path}.${extensions[0]}`;
