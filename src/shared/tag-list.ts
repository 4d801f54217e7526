// A list of tags as one line of text. Commas separate them; a tag's own comma or backslash follows a backslash.

export const parseTags = (text: string): string[] =>
  (text.match(/(?:\\[,\\]|[^,\n])+/g) ?? [])
    .map((tag) =>
      tag
        .replaceAll(/\\([,\\])/g, '$1')
        .trim()
        .toLowerCase(),
    )
    .filter(Boolean);

export const formatTags = (tags: string[]): string =>
  tags.map((tag) => tag.replaceAll(/[,\\]/g, '\\$&')).join(', ');
