import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const root = resolve(process.env.CICERONE_DATA ?? join(import.meta.dirname, '../../../shared/data'));

/** Tests on real data skip without it, except in CI, where they must run. */
export const noData = !existsSync(root) && !process.env.CI;

export const dataPath = (...names) => join(root, ...names);
