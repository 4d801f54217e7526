// Where a demo workspace is kept, and making it exactly once.
import { existsSync, linkSync, mkdtempSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DEFAULT_RECIPE, type DemoRecipe } from '../../../../shared/api/demo.ts';
import { WORKSPACE_EXTENSION } from '../../../../shared/messages.ts';
import { homeFolder } from '../../core/locations.ts';

/** Raise it whenever the same recipe would give another corpus. */
const VERSION = 5;

type Writer = (file: string, recipe: DemoRecipe) => Promise<unknown>;

const writeOnThisThread: Writer = async (file, recipe) =>
  (await import('./demo-corpus.ts')).writeDemo(file, recipe);

export function demoPath({ taste, seed } = DEFAULT_RECIPE): string {
  const isDefault = taste === DEFAULT_RECIPE.taste && seed === DEFAULT_RECIPE.seed;
  const name = `Demo${isDefault ? '' : `, taste ${taste}, seed ${seed}`}.${WORKSPACE_EXTENSION}`;
  return join(homeFolder(`demo-${VERSION}`), name);
}

/** The demo workspace's file, made on first use. */
export async function demoFile(recipe = DEFAULT_RECIPE, write = writeOnThisThread): Promise<string> {
  const file = demoPath(recipe);
  const name = basename(file);
  if (existsSync(file)) return file;
  const drafts = mkdtempSync(join(homeFolder(), 'draft-'));
  try {
    await write(join(drafts, name), recipe);
    // Unlike a rename, a link never replaces the file that a quicker process has made and opened.
    linkSync(join(drafts, name), file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(drafts, { recursive: true, force: true });
  }
  return file;
}
