// The files that a method's results depend on, and a hash of their content.
import { hash } from 'node:crypto';
import { globSync, readFileSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import type { MethodFile } from './method-file.ts';

export const isCode = (file: string): boolean =>
  /\.(py|pyx|r|jl|[cm]?[jt]s|sh|bash|ps1|rb|pl|lua|m|java|scala|ya?ml|toml)$/i.test(file);

/** Named by its path, it is still no part of the method, and differs between machines. */
const INTERPRETER = /^(python|node|Rscript|julia|java|ruby|perl|(ba)?sh)[\d.]*(\.exe)?$/;
/** A larger file, such as a model's weights, goes by its size and time. */
const MOST_HASHED_BYTES = 2 ** 28;

/** A word of a command need not be a path that the system accepts. */
function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

const wordsOf = (text: string): Set<string> =>
  new Set([...(text.match(/\w+/g) ?? []), ...(text.match(/[\w-]+/g) ?? [])]);

const contents = new Map<string, { stamp: string; digest: string; words: Set<string> }>();

function contentOf(file: string): { digest: string; words: Set<string> } {
  const { size, mtimeMs, ctimeMs } = statSync(file);
  const stamp = `${size} ${mtimeMs} ${ctimeMs}`;
  if (contents.get(file)?.stamp !== stamp) {
    const bytes = size > MOST_HASHED_BYTES ? stamp : readFileSync(file);
    contents.set(file, {
      stamp,
      digest: hash('sha1', bytes),
      words: wordsOf(isCode(file) ? String(bytes) : ''),
    });
  }
  return contents.get(file)!;
}

/**
 * The code in a folder whose name is among the words, and so on in each subfolder whose name is. In any language
 * that finds what a script imports from beside it, and at worst a little more.
 */
function mentionedIn(folder: string, words: Set<string>): string[] {
  return globSync('*', { cwd: folder })
    .sort()
    .filter((name) => words.has(parse(name).name) || /^(__init__|__main__)\.py$/.test(name))
    .map((name) => join(folder, name))
    .flatMap((path) => {
      const stats = statOf(path);
      if (stats?.isDirectory()) return mentionedIn(path, words.difference(new Set([basename(path)])));
      return stats?.isFile() && isCode(path) ? path : [];
    });
}

/** Each file's digest, by its path: the JSON, what its command and `files` name, and the code that those mention. */
export function sourcesOf(file: string, { command, files }: MethodFile): Map<string, string> {
  const folder = dirname(file);
  const named = [
    ...command,
    ...command.map((word) => word.replace(/^[^=]*=/, '')),
    ...globSync(files, { cwd: folder }).sort(),
  ];
  const found = new Set([
    file,
    ...named
      .map((word) => resolve(folder, word))
      .filter((path) => statOf(path)?.isFile() && !INTERPRETER.test(basename(path))),
    ...mentionedIn(folder, wordsOf(command.join(' '))),
  ]);
  // A set's iterator also visits what is added on the way.
  for (const source of found) {
    if (!isCode(source)) continue;
    for (const beside of new Set([dirname(source), folder]))
      mentionedIn(beside, contentOf(source).words).forEach((path) => found.add(path));
  }
  return new Map([...found].map((source) => [source, contentOf(source).digest]));
}

/** It does not depend on where the files lie, so it is the same on another machine. */
export const versionOf = (sources: Map<string, string>): string =>
  hash('sha1', [...sources.values()].join()).slice(0, 12);

/** The first file of code that is no longer as it was. A command may rewrite the others itself, such as its log. */
export const editedSince = (sources: Map<string, string>): string | undefined =>
  [...sources].find(
    ([file, digest]) => isCode(file) && (!statOf(file) || contentOf(file).digest !== digest),
  )?.[0];
