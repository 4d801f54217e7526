// People type names, and the engine takes keys.
import type { Command } from 'commander';
import { withName, foldCase } from '../../shared/names.ts';
import { UserError } from '../../shared/errors.ts';
import type { Place } from '../../shared/place.ts';
import type { OutputOf } from '../../shared/api/index.ts';

/** By the placeholder of the option or argument that names one. */
const KINDS = new Map<string | undefined, 'cities' | 'spots'>([
  ['city', 'cities'],
  ['into', 'cities'],
  ['spot', 'spots'],
]);

/** The keys of the cities and spots that a command names. An unknown name stays, for the engine to refuse. */
export function keysFor(
  command: Command,
  named: OutputOf<'workspace.names'>,
): { args: string[]; withKeys<Given extends object>(options: Given): Given } {
  function keyOf<Value>(value: Value, placeholder?: string): Value | string {
    const kind = KINDS.get(placeholder);
    return (kind && typeof value === 'string' && withName(named[kind], value)?.key) || value;
  }
  const placeholders = new Map(
    command.options.map((each) => [each.attributeName(), /<(\w+)>/.exec(each.flags)?.[1]]),
  );
  return {
    args: command.args.map((word, at) => keyOf(word, command.registeredArguments[at]?.name())),
    withKeys: (options) =>
      Object.fromEntries(
        Object.entries(options).map(([name, value]) => [name, keyOf(value, placeholders.get(name))]),
      ) as typeof options,
  };
}

const lettersOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');

/** By its key; its id or exact name; its name in any case; a part of it; and last without spaces and punctuation. */
export function poiKey(pois: (Place & { id: string })[], typed: string): string {
  const [wanted, folded] = [typed.trim(), foldCase(typed.trim())];
  const tests: ((poi: (typeof pois)[number]) => boolean)[] = [
    ({ key }) => key === wanted,
    ({ id, name }) => id === wanted || name === wanted,
    ({ name }) => foldCase(name) === folded,
    ({ name }) => foldCase(name).includes(folded),
    ({ name }) => lettersOf(name) === lettersOf(folded),
    ({ name }) => lettersOf(name).includes(lettersOf(folded) || folded),
  ];
  const found = tests.map((test) => pois.filter(test)).find(({ length }) => length > 0);
  if (found?.length === 1) return found[0].key;
  // The engine knows which POI a key from other parameters means.
  if (wanted.startsWith('@') && !found) return wanted;
  const some = (found ?? pois)
    .slice(0, 8)
    .map(({ id, key, name }) => `${name} (${found?.some((each) => each.id === wanted) ? key : id})`)
    .join(', ');
  throw new UserError(
    found
      ? `"${typed}" could be ${some}. Give what is in brackets.`
      : `There is no POI "${typed}". Some are: ${some}.`,
  );
}
