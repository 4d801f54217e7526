// Writes the command that repeats what a view shows.
import { changedParams, type Params } from './parameters/index.ts';

const quote = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export function commandLine(words: string[], params: Partial<Params>, workspace?: string): string {
  const settings = Object.entries(changedParams(params)).flatMap(([name, value]) => [
    '--set',
    `${name}=${value}`,
  ]);
  return ['cicerone', ...words, ...(workspace ? ['--workspace', workspace] : []), ...settings]
    .map(quote)
    .join(' ');
}
