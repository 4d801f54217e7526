// Runs the benchmarks in cases/: `npm run -s bench -- [NAME…] [--json]`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { Argument, program } from 'commander';
import setUpScratch from '../test/support/scratch.ts';
import { Skipped } from './harness.ts';

const cases = readdirSync(join(import.meta.dirname, 'cases')).map((file) => file.replace(/\.ts$/, ''));
program
  .name('npm run -s bench --')
  .addArgument(new Argument('[names...]', 'the cases to run; all of them by default').choices(cases))
  .option('--json', 'print one JSON value: an object for one case, else a list')
  .parse();
const { json } = program.opts();
const names = program.args.length > 0 ? program.args : cases;

async function runHere(name: string): Promise<object> {
  process.on('exit', setUpScratch());
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`;
  try {
    const { default: run } = await import(`./cases/${name}.ts`);
    return { name, ...(await run()), machine };
  } catch (error) {
    if (error instanceof Skipped) return { name, skipped: error.message };
    throw error;
  }
}

/** In a process of its own, a case inherits no heap or warmed-up code from the one before. */
function runApart(name: string): object {
  const { status, stdout } = spawnSync(process.execPath, [import.meta.filename, name, '--json'], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status === 0) return JSON.parse(stdout);
  process.exitCode = 1;
  return { name, failed: true };
}

const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;

const results: object[] = [];
for (const name of names) {
  const result = names.length === 1 ? await runHere(name) : runApart(name);
  results.push(result);
  if (!json)
    console.log(inspect(JSON.parse(JSON.stringify(result, rounded)), { depth: null, breakLength: 110 }));
}
if (json) console.log(JSON.stringify(names.length === 1 ? results[0] : results));
