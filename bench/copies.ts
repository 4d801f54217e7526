// Larger corpora made of copies of the parks, each copy with cities, users and ids of its own, so that the job grows in step.
import { spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { cliEntry } from '../test/support/engine.ts';
import { scratchFolder } from '../test/support/scratch.ts';
import { data } from './harness.ts';

/** Few sweeps: sampling grows with the tokens whatever their number, and would hide all else. */
const SWEEPS = 5;
const USAGE = `data:text/javascript,process.on('exit', () => console.error('usage', JSON.stringify(process.resourceUsage())))`;

export interface Measured {
  seconds: number;
  /** Over all threads. Unlike `seconds`, it changes little when the machine is busy. */
  cpuSeconds: number;
  peakMegabytes: number;
}

/** Runs a whole command, and gives what it cost and its JSON. */
export const measured = (...words: string[]): [Measured, Record<string, number>] =>
  measuredWith(cliEntry, words);

export function measuredWith(cli: string, words: string[]): [Measured, Record<string, number>] {
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', USAGE, cli, ...words, '--json'],
    { encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  if (status !== 0) throw new Error(stderr.slice(-2000));
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
    stderr.slice(stderr.lastIndexOf('usage ') + 'usage '.length),
  );
  const seconds = (performance.now() - began) / 1000;
  return [
    { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: Math.round(maxRSS / 1024) },
    JSON.parse(stdout),
  ];
}

export interface Scaled {
  photos: number;
  queries: number;
  workspaceMegabytes: number;
  import: Measured;
  evaluate: Measured;
}

/** That many copies, as one CSV file. */
export function writeCopies(file: string, copies: number): void {
  const parks = readdirSync(data('parks')).map((name) =>
    gunzipSync(readFileSync(data('parks', name))).toString('latin1'),
  );
  appendFileSync(file, parks[0].slice(0, parks[0].indexOf('\n') + 1));
  const rows = parks.map((text) => text.slice(text.indexOf('\n') + 1)).join('');
  // The copy's number ends each id, so that new ids fall all over the index.
  for (let copy = 10; copy < 10 + copies; copy++)
    appendFileSync(
      file,
      rows.replaceAll(/^([a-z]{4}),(\d+),([\w@]+),/gm, `$1${copy},$2${copy},$3${copy},`),
      'latin1',
    );
}

/** Imports that many copies and evaluates them, each as a whole command. */
export function runCopies(copies: number): Scaled {
  const folder = scratchFolder();
  const [file, workspace] = [join(folder, 'photos.csv'), join(folder, 'Copies.cicerone')];
  writeCopies(file, copies);
  const [importing, { imported }] = measured('import', file, '--workspace', workspace);
  const workspaceMegabytes = Math.round(statSync(workspace).size / 2 ** 20);
  const [evaluate, { queries }] = measured(
    'evaluate',
    '--workspace',
    workspace,
    '--set',
    `iterations=${SWEEPS}`,
  );
  rmSync(folder, { recursive: true });
  return { photos: imported, queries, workspaceMegabytes, import: importing, evaluate };
}
