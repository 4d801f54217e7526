// The methods that the user has added. They are listed in Cicerone's own folder, and nowhere that another person
// can write: a workspace or a recipe holds at most a name, and never a command.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { messageOf } from '../../../../shared/errors.ts';
import { homeFolder } from '../../core/locations.ts';
import { readMethodFile, type MethodFile } from './method-file.ts';

/** An entry holds the path of the method's file, which is read at each use so that edits count at once. */
const entryOf = (name: string): string => join(homeFolder('methods'), `${name}.path`);

export type AddedMethod = { name: string; file: string } & (
  { described: MethodFile; problem?: undefined } | { described?: undefined; problem: string }
);

export function addedMethods(): AddedMethod[] {
  const entries = readdirSync(homeFolder('methods')).filter((entry) => entry.endsWith('.path'));
  return entries.sort().map((entry) => {
    const { name } = parse(entry);
    const file = readFileSync(entryOf(name), 'utf8');
    try {
      const described = readMethodFile(file);
      if (described.name === name) return { name, file, described };
      return { name, file, problem: `${file} now describes "${described.name}". Add it again.` };
    } catch (error) {
      return { name, file, problem: messageOf(error) };
    }
  });
}

export const registerMethod = (name: string, file: string): void => writeFileSync(entryOf(name), file);

export const unregisterMethod = (name: string): void => rmSync(entryOf(name));
