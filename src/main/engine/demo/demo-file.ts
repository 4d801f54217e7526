import { join } from 'node:path';
import { homeFolder } from '../locations.ts';
import { openWorkspace } from '../../workspace/workspace.ts';
import { markSynthetic } from '../../workspace/settings.ts';

/** The demo workspace's file, made on first use. */
export async function demoFile(): Promise<string> {
  const file = join(homeFolder(), 'Demo.cicerone');
  const workspace = openWorkspace(file, { create: true });
  markSynthetic(workspace);
  workspace.close();
  return file;
}
