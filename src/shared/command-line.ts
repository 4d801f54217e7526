// Writes the command that repeats what a view shows.
import { changedParams, type Params } from './parameters/index.ts';
import { openingParams } from './check-ins.ts';
import { quoteFor, type Shell } from './shell-words.ts';

export function commandLine(
  words: string[],
  params: Partial<Params>,
  workspace?: string,
  checkIns = false,
  shell: Shell = 'posix',
): string {
  const settings = Object.entries(changedParams(params, openingParams(checkIns))).flatMap(([name, value]) => [
    '--set',
    `${name}=${value}`,
  ]);
  return ['cicerone', ...words, ...(workspace ? ['--workspace', workspace] : []), ...settings]
    .map((word) => quoteFor(shell, word))
    .join(' ');
}

const KINDS = new Map<string, 'cities' | 'spots'>([
  ['--city', 'cities'],
  ['--from', 'cities'],
  ['--to', 'cities'],
  ['--spot', 'spots'],
]);

/** A command's words with names in place of keys, since the command line looks at names first. */
export const namedWords = (
  words: string[],
  named: Record<'cities' | 'spots', { key: string; name: string }[]>,
): string[] =>
  words.map((word, at) => {
    const kind = KINDS.get(words[at - 1]);
    return (kind && named[kind].find(({ key }) => key === word)?.name) ?? word;
  });
