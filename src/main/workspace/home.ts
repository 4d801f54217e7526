import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';

/** Holds what belongs to the user and not to a workspace: the demo corpus, models, recent workspaces and chosen paths. */
export function homeFolder(...names: string[]): string {
  const folder = join(process.env.CICERONE_HOME ?? envPaths('cicerone', { suffix: '' }).data, ...names);
  mkdirSync(folder, { recursive: true });
  return folder;
}
