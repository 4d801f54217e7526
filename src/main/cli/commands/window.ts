import { resolve } from 'node:path';
import type { Command } from 'commander';
import { Engine } from '../../engine/engine.ts';
import { wholeNumber } from '../command.ts';

interface Options {
  workspace?: string;
  port?: number;
  json?: boolean;
}

/** The workspace's full path, once it is known to open. */
async function checked(workspace: string | undefined): Promise<string | undefined> {
  if (workspace === undefined) return undefined;
  const engine = new Engine();
  engine.open(workspace);
  await engine.close();
  return resolve(workspace);
}

async function serveUntilStopped({ workspace, port, json }: Options): Promise<void> {
  const { serve } = await import('../../server/serve.ts');
  const { url, close } = await serve({ workspace: await checked(workspace), port });
  console.log(json ? JSON.stringify({ url }) : `Cicerone is at ${url} (Ctrl+C stops it).`);
  process.once('SIGINT', close).once('SIGTERM', close);
}

export function addWindowCommands(program: Command): void {
  const windowCommand = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option('--workspace <file>', 'the workspace (default: the last one opened, or the demo corpus)')
      .option('--port <number>', 'the port to serve on (default: any free one)', wholeNumber)
      .option('--json', 'print the address as JSON');

  windowCommand('open', 'open the workbench in a window, or in a browser where there can be none').action(
    async (options: Options) => {
      const { openWindow } = await import('../open-window.ts');
      const obstacle = await openWindow(await checked(options.workspace));
      if (!obstacle) return;
      console.error(`No desktop window: ${obstacle}. Serving the same interface to your browser instead.`);
      await serveUntilStopped(options);
    },
  );

  windowCommand('serve', 'serve the workbench to a browser on this machine').action(serveUntilStopped);
}
