// npm runs this to build a checkout that it is about to pack or install.
//
// Installing globally from git, npm builds in a temporary clone, and by a fault of its own links that clone in
// place of the folder that it is filling with dependencies. We take the link away and install the built copy whole.
import { execSync } from 'node:child_process';
import { lstatSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const npm = (words) => execSync(`npm ${words}`, { encoding: 'utf8' }).trim();

const fromGit = process.env.npm_config_global === 'true' && '_PACOTE_NO_PREPARE_' in process.env;
const target = fromGit && join(npm('root --global'), 'cicerone');
const isLinked = target && lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();

if (isLinked) unlinkSync(target);
await import('./ready.js');
if (isLinked) npm('install --global --install-links --ignore-scripts .');
