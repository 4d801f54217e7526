// Where the application's own files and the user's data are.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import manifest from '../../../../package.json' with { type: 'json' };

export const APP_VERSION: string = manifest.version;

const rootAbove = (folder: string): string =>
  existsSync(join(folder, 'package.json')) ? folder : rootAbove(dirname(folder));

export const appRoot: string = rootAbove(import.meta.dirname);

export const resourceFile = (...names: string[]): string => join(appRoot, 'resources', ...names);

/** An entry point, whether this code runs from its sources or built. */
export const engineEntry = (name: 'worker' | 'process'): string =>
  join(import.meta.dirname, import.meta.filename.endsWith('.ts') ? `../${name}.ts` : `${name}.js`);

/** Holds the demo corpus, downloaded models and the list of recent workspaces. */
export function homeFolder(...names: string[]): string {
  const folder = join(process.env.CICERONE_HOME ?? envPaths('cicerone', { suffix: '' }).data, ...names);
  mkdirSync(folder, { recursive: true });
  return folder;
}
