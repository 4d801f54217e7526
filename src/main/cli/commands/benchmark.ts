import { InvalidArgumentError, type Command } from 'commander';
import { BENCHMARK_MEASURE, USUAL_BUDGET, type Benchmark } from '../../../shared/api/benchmark.ts';
import { benchmarkTable, benchmarkTables } from '../../../shared/figures/benchmark.ts';
import { withProvenance } from '../../../shared/provenance.ts';
import { describeLeader, formatInterval } from '../../../shared/significance.ts';
import { perform, wholeNumber } from '../command.ts';
import { record } from '../record.ts';
import {
  commaList,
  shardOption,
  trialCommand,
  trialInput,
  type Shard,
  type TrialOptions,
} from '../trial-options.ts';

interface BenchmarkOptions extends TrialOptions {
  measure?: string;
  measures?: string[];
  budget?: number;
  shard?: Shard;
  out?: string;
}

/** Checked before the work, which may be long. */
function tableFile(file: string): string {
  if (!/\.(tex|csv|json)$/i.test(file))
    throw new InvalidArgumentError('It should end in .tex, .csv or .json.');
  return file;
}

/** Prints each method's score as it comes, on standard error. */
function rowPrinter(): (partial: Benchmark) => void {
  let printed = 0;
  return ({ intervals, styles }) => {
    for (const [method, estimate] of Object.entries(intervals).slice(printed)) {
      const line = `${styles[method].label}: ${estimate.mean.toFixed(4)} (${formatInterval(estimate)})`;
      console.error(process.stderr.isTTY ? `\r\x1b[K${line}` : line);
      printed++;
    }
  };
}

export function addBenchmarkCommands(program: Command): void {
  trialCommand(program, 'benchmark', 'tune every method on half of the users, and score it on the others')
    .option('--measure <name>', `what to tune for and test (default: ${BENCHMARK_MEASURE})`)
    .option('--measures <names>', 'more measures to report, such as ap,recall@20', commaList)
    .option(
      '--budget <count>',
      `the most settings that a method tries (default: ${USUAL_BUDGET})`,
      wholeNumber,
    )
    .addOption(shardOption().conflicts('out'))
    .option('--out <file>', 'also write the table, as .tex, .csv or .json', tableFile)
    .action(
      perform<BenchmarkOptions>(async ({ call, params, options }) => {
        const { measure, measures, budget, shard, out } = options;
        const input = { params, measure, measures, budget, shard, ...trialInput(options) };
        // The engine runs a user's method only where it is named.
        if ((await call('methods.list', {})).length > 0)
          input.methods ??= Object.keys(await call('lab.methods', {}));
        const result = await call('benchmark.run', input, { onPartial: shard ? undefined : rowPrinter() });
        const run = await record(call, result);
        if (out !== undefined)
          await call('exports.item', {
            item: withProvenance(benchmarkTable(result), result.provenance),
            file: out,
          });
        const findings = result.comparison?.tests.length ? [describeLeader(result.comparison)] : [];
        return { json: { ...result, run }, text: [...benchmarkTables(result), ...findings] };
      }),
    );
}
