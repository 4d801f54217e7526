// Counts and lists, as every sentence gives them.
export const formatCount = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

/** A name such as "Washington, D.C." brings its own full stop. */
export const sentence = (text: string): string => (text.endsWith('.') ? text : `${text}.`);
