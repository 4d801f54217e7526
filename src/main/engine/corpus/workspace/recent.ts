// The workspaces that the window opened last, newest first.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { homeFolder } from '../../core/locations.ts';

const KEPT = 8;
const listFile = (): string => join(homeFolder(), 'recent.txt');

export function recentWorkspaces(): string[] {
  return existsSync(listFile()) ? readFileSync(listFile(), 'utf8').split('\n').filter(Boolean) : [];
}

export function rememberWorkspace(file: string): void {
  writeFileSync(listFile(), [...new Set([file, ...recentWorkspaces()])].slice(0, KEPT).join('\n'));
}
