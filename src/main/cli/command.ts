// What every command shares: its common options, an engine, progress and output.
import { existsSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Caller, Progress } from '../../shared/api/index.ts';
import { SYNTHETIC_NOTE, type Table } from '../../shared/figure.ts';
import { parameters, type ParameterTable, type Params } from '../../shared/parameters/index.ts';
import { isOwn } from '../../shared/parameters/own.ts';
import { parseAssignments } from '../../shared/parameters/text.ts';
import { provenanceOf, withProvenance } from '../../shared/provenance.ts';
import { unchosenText } from '../../shared/figures/photos.ts';
import { Engine } from '../engine/engine.ts';
import { tableText } from './table-text.ts';
import { keysFor } from './names.ts';
import { openingParams } from '../../shared/check-ins.ts';

export interface Session<Options> {
  call: Caller;
  /** Those given with --set. */
  params: Partial<Params>;
  options: Options;
  args: string[];
  /** Turns the names in options that came from elsewhere, such as a file, into keys, as those in `options` are. */
  withKeys<Given extends object>(options: Given): Given;
}

export interface Output {
  /** Gets `synthetic` from its provenance or else from the workspace, unless it has its own. */
  json: object;
  /** What a person sees without --json. */
  text: (string | Table)[];
}

interface CommonOptions {
  workspace?: string;
  json?: boolean;
  set?: string[];
  threads?: number;
  encoding?: string;
}

/** Commander's parser for an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const encodingOption = (): Option =>
  new Option('--encoding <name>', 'of text that is not Unicode, such as shift_jis (default: found)');

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** The parameters that these assignments may name. Methods are loaded only if needed, so that commands start quickly. */
export async function parametersFor(assignments: string[]): Promise<ParameterTable> {
  if (!assignments.some((assignment) => isOwn(assignment.split('=')[0]))) return parameters;
  return (await import('../engine/recommend/own-parameters.ts')).knownParameters();
}

/** A command that only holds others, such as `routes`. Several files may add to one. */
export function commandGroup(program: Command, name: string, description: string): Command {
  return (
    program.commands.find((each) => each.name() === name) ?? program.command(name).description(description)
  );
}

export function engineCommand(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--workspace <file>', 'the workspace (default: the demo corpus)')
    .option('--set <name=value>', 'set a parameter; may be repeated', collect)
    .option('--threads <count>', 'worker threads (default: one a core, up to 8)', wholeNumber)
    .option('--json', 'print one JSON value');
}

function progressPrinter(): { show(progress: Progress): void; clear(): void } {
  const { stderr } = process;
  let shown = performance.now();
  return {
    show({ label, fraction }) {
      if (performance.now() - shown < (stderr.isTTY ? 100 : 2000)) return;
      shown = performance.now();
      const line = fraction === undefined ? label : `${label} (${Math.floor(fraction * 100)}%)`;
      stderr.write(stderr.isTTY ? `\r\x1b[K${line.slice(0, stderr.columns - 1)}` : `${line}\n`);
    },
    clear: () => void (stderr.isTTY && stderr.write('\r\x1b[K')),
  };
}

/** A command's action. One that `creates` needs --workspace, and makes the file if it is missing. */
export function perform<Options = object>(
  body: (session: Session<Options>) => Promise<Output>,
  { creates = false } = {},
): (this: Command) => Promise<void> {
  return async function (this: Command) {
    const options = this.opts<Options & CommonOptions>();
    const { set = [] } = options;
    const params = parseAssignments(set, await parametersFor(set));
    if (params.cases && options.encoding) params.casesEncoding = options.encoding;
    if (creates && !options.workspace)
      this.error('error: name the workspace to write to with --workspace FILE');
    const engine = new Engine(options.threads || undefined);
    const progress = progressPrinter();
    const interrupted = new AbortController();
    process.once('SIGINT', () => interrupted.abort(new Error('Cancelled.')));
    let opening: Partial<Params> = {};
    const withOpeningParams = <Input extends object>(input: Input): Input =>
      'params' in input ? { ...input, params: { ...opening, ...(input.params as object) } } : input;
    const call: Caller = (name, input, given) =>
      engine.call(name, withOpeningParams(input), {
        signal: interrupted.signal,
        onProgress: progress.show,
        ...given,
      });
    const file = options.workspace ?? (await (await import('../engine/corpus/demo/demo-file.ts')).demoFile());
    const isNew = creates && !existsSync(file);
    try {
      engine.open(file, { create: creates });
      const names = await call('workspace.names', {});
      opening = openingParams(names.checkIns);
      const { withKeys, args } = keysFor(this, names);
      const { json, text } = await body({ call, params, options: withKeys(options), args, withKeys }).finally(
        progress.clear,
      );
      const provenance = provenanceOf(json);
      const info = await call('workspace.info', {});
      const { synthetic } = { ...(provenance ?? info), ...json };
      if (info.unchosenImage)
        console.error(`${unchosenText(info.unchosenImage)} Choose it with "cicerone photos relink FOLDER".`);
      const blocks = [
        ...text.map((block) =>
          typeof block === 'string' ? block : tableText(withProvenance(block, provenance)),
        ),
        ...(synthetic ? [SYNTHETIC_NOTE] : []),
      ];
      console.log(options.json ? JSON.stringify({ synthetic, ...json }) : blocks.join('\n\n'));
      await engine.close();
    } catch (error) {
      await engine.close({ discardIfUntouched: isNew });
      throw interrupted.signal.reason ?? error;
    }
  };
}
