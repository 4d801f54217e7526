// Runs the peers under peers/, first installing what they need from PyPI or Maven Central.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../test/support/scratch.ts';
import { Skipped } from './harness.ts';

const peers = join(import.meta.dirname, 'peers');
const cache = join(import.meta.dirname, '.cache');
const venv = process.env.CICERONE_PEERS ?? join(cache, 'venv');
const interpreter = join(venv, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');

export interface PeerRun<Output> {
  output: Output;
  versions: Record<string, string>;
}

interface PythonOptions {
  /** Names on PyPI. */
  needs: string[];
  /** JSON, in which typed arrays may stand anywhere: `peer.request()` gives them as NumPy arrays. */
  input?: unknown;
  /** The limit on OpenMP and BLAS threads. */
  threads?: number;
}

/** Runs peers/SCRIPT, which reads `peer.request()` and ends with `peer.reply(…)`. */
export function python<Output>(
  script: string,
  { needs, input = {}, threads = 1 }: PythonOptions,
): PeerRun<Output> {
  if (!existsSync(interpreter)) run('python3', ['-m', 'venv', venv]);
  const installed = (): Record<string, string> =>
    JSON.parse(run(interpreter, [join(peers, 'peer.py'), ...needs]));
  let versions = installed();
  const missing = needs.filter((name) => !versions[name]);
  if (missing.length > 0) {
    console.error(`Installing ${missing.join(', ')} into ${venv}`);
    run(interpreter, ['-m', 'pip', 'install', '--quiet', ...missing]);
    versions = installed();
  }
  const limits = ['OMP', 'OPENBLAS', 'MKL', 'NUMBA'].map((name) => [`${name}_NUM_THREADS`, String(threads)]);
  const printed = run(interpreter, [join(peers, script), writeRequest(input)], Object.fromEntries(limits));
  return { output: lastLine(printed), versions };
}

/** Runs peers/PROJECT/Peer.java with the libraries of the pom.xml beside it. Its last line is JSON. */
export function java<Output>(project: string, words: string[]): PeerRun<Output> {
  const jars = join(cache, project);
  if (!existsSync(jars)) {
    console.error(`Fetching ${project} into ${jars}`);
    run('mvn', [
      '-q',
      '-B',
      '-f',
      join(peers, project),
      'dependency:copy-dependencies',
      `-DoutputDirectory=${jars}`,
    ]);
  }
  const printed = run('java', ['-cp', join(jars, '*'), join(peers, project, 'Peer.java'), ...words]);
  const jar = readdirSync(jars).find((file) => file.startsWith(`${project}-`))!;
  return {
    output: lastLine(printed),
    versions: { [project]: jar.slice(project.length + 1, -'.jar'.length) },
  };
}

function writeRequest(input: unknown): string {
  const folder = scratchFolder();
  let arrays = 0;
  const text = JSON.stringify(input, (_key, value) => {
    if (!ArrayBuffer.isView(value)) return value;
    const file = join(folder, `${arrays++}.bin`);
    writeFileSync(file, value as Uint8Array);
    return { arrayFile: file, dtype: value.constructor.name.replace('Array', '').toLowerCase() };
  });
  writeFileSync(join(folder, 'request.json'), text);
  return join(folder, 'request.json');
}

const lastLine = <Output>(printed: string): Output => JSON.parse(printed.trimEnd().split('\n').at(-1)!);

function run(command: string, words: string[], env: Record<string, string> = {}): string {
  const { error, status, stdout } = spawnSync(command, words, {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  });
  if (error && 'code' in error && error.code === 'ENOENT') throw new Skipped(`The peer needs ${command}.`);
  if (status !== 0) throw new Error(`${command} ${words.join(' ')} failed.\n${stdout}`, { cause: error });
  return stdout;
}
