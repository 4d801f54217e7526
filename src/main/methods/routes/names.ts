/** The one spelling under which attractions' names are compared: "Big_Ben" is "big ben". */
export const foldName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s_]+/g, ' ')
    .trim();
