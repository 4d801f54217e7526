// Where the application's own files and the user's data are.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../../../package.json' with { type: 'json' };

export { homeFolder } from '../../workspace/home.ts';

export const APP_VERSION: string = manifest.version;

const rootAbove = (folder: string): string =>
  existsSync(join(folder, 'package.json')) ? folder : rootAbove(dirname(folder));

export const appRoot: string = rootAbove(import.meta.dirname);

export const resourceFile = (...names: string[]): string => join(appRoot, 'resources', ...names);

/** An entry point, whether this code runs from its sources or built. */
export const engineEntry = (name: 'worker' | 'process' | 'keeper'): string =>
  join(import.meta.dirname, import.meta.filename.endsWith('.ts') ? `../${name}.ts` : `${name}.js`);
