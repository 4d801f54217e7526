// Runs a method's command on one fold's folder, and words whatever goes wrong.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { UserError } from '../../../../shared/errors.ts';
import { engineEntry } from '../../core/locations.ts';

export interface Order {
  command: string[];
  cwd: string;
  folder: string;
  /** In seconds. */
  timeout: number;
}

export interface Ending {
  code?: number | null;
  signal?: string | null;
  /** The system's code for why it could not be started. */
  unstarted?: string;
  timedOut?: boolean;
  /** The end of what it printed. */
  stdout?: string;
  stderr?: string;
}

const QUOTED_LINES = 4;
const QUOTED_CHARACTERS = 600;
/** The frames of a Java or JavaScript stack, which follow the message, and Python's underlining. */
const NOISE = /^\s+at |^[\s^~{}]*$|^Node\.js v|^\s+\.\.\. \d+ more/;

/** Without this machine's folders, since it goes into the notes of figures and runs. */
function lastWords({ stdout = '', stderr = '' }: Ending, { cwd, folder }: Order): string {
  const lines = stripVTControlCharacters(stderr.trim() || stdout)
    .replaceAll('file://', '')
    .replaceAll(folder + sep, '')
    .replaceAll(cwd + sep, '')
    .replaceAll(homedir() + sep, `~${sep}`)
    .split(/[\r\n]+/)
    .filter((line) => !NOISE.test(line));
  const text = lines
    .slice(-QUOTED_LINES)
    .map((line) => line.trim())
    .join(' | ');
  return text && ` It last printed: ${text.slice(-QUOTED_CHARACTERS)}`;
}

function faultOf(
  { code, signal, unstarted, timedOut }: Ending,
  { command: [program], timeout }: Order,
): string | undefined {
  if (unstarted === 'ENOENT')
    return `There is no program "${program}". A command runs without a shell, so give each word on its own.`;
  if (unstarted) return `The program "${program}" could not be started (${unstarted}). Is it executable?`;
  if (timedOut)
    return `It was stopped after ${timeout} s on one fold. If it needs longer, raise "timeout" in its file.`;
  if (signal)
    return `It was ended by ${signal}${signal === 'SIGKILL' ? ', perhaps for lack of memory' : ''}.`;
  return code === 0 ? undefined : `It exited with code ${code ?? 'unknown'}.`;
}

/** Resolves, or rejects, only once all its processes have ended. */
export async function runCommand(order: Order, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  // Detached, it does not get the terminal's Ctrl+C before it can act on it.
  const keeper = fork(engineEntry('keeper'), [JSON.stringify(order)], {
    execArgv: [],
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let ending: Ending = {};
  keeper.on('message', (message: Ending) => (ending = message));
  const cancel = (): unknown => keeper.connected && keeper.disconnect();
  signal.addEventListener('abort', cancel);
  await Promise.all([once(keeper, 'exit'), once(keeper, 'disconnect')]).finally(() =>
    signal.removeEventListener('abort', cancel),
  );
  signal.throwIfAborted();
  const fault = faultOf(ending, order);
  if (fault) throw new UserError(fault + lastWords(ending, order));
}
