import type { Command } from 'commander';
import { SWEEP_TASKS, type SweepTaskName } from '../../../shared/api/experiments.ts';
import { UserError } from '../../../shared/errors.ts';
import { protocolTable } from '../../../shared/figures/protocol.ts';
import { sparsityTables } from '../../../shared/figures/sparsity.ts';
import { bestTable, differencesTables, pointsTable } from '../../../shared/figures/sweep.ts';
import { parseAssignments, parseAxis } from '../../../shared/parameters/text.ts';
import { collect, parametersFor, perform, wholeNumber } from '../command.ts';
import { record } from '../record.ts';
import {
  againstOption,
  shardOption,
  trialCommand,
  trialInput,
  type Shard,
  type TrialOptions,
} from '../trial-options.ts';
import { readSweepFile } from '../sweep-file.ts';

interface MeasuredOptions extends TrialOptions {
  measure?: string;
}

interface SweepOptions extends MeasuredOptions {
  task?: string;
  spot?: string;
  against?: string;
  vary?: string[];
  file?: string;
  seeds?: number;
  random?: number;
  shard?: Shard;
}

export function addExperimentsCommands(program: Command): void {
  const measuredCommand = (name: string, description: string): Command =>
    trialCommand(program, name, description).option(
      '--measure <name>',
      'such as map@5 or ndcg@10 (default: map)',
    );

  measuredCommand('sweep', 'score every recommender over a grid of parameters')
    .option('--vary <name=values>', 'such as ns=10:100:10 or metric=cosine,hamming; may be repeated', collect)
    .option('--task <name>', `what to score: ${Object.keys(SWEEP_TASKS).join(', ')} (default: pois)`)
    .option('--spot <spot>', 'the scenic spot, for any task but pois')
    .option('--file <file>', 'take options from this JSON file')
    .option('--seeds <count>', 'run each point with this many seeds', wholeNumber)
    .option('--random <count>', 'try only this many points, drawn at random', wholeNumber)
    .addOption(againstOption())
    .addOption(shardOption())
    .action(
      perform<SweepOptions>(async ({ call, params, options: given, withKeys }) => {
        const written =
          given.file === undefined ? undefined : await readSweepFile(given.file, given.encoding);
        const {
          vary = [],
          task,
          spot,
          measure,
          against,
          seeds,
          random,
          shard,
          ...options
        } = { ...withKeys({ ...written }), ...given };
        if (vary.length === 0) throw new UserError('Say what to vary, as in --vary ns=10:100:10.');
        const set = written?.set ?? [];
        const known = await parametersFor([...set, ...vary]);
        const settings = { ...parseAssignments(set, known), ...params };
        const input = {
          task: task as SweepTaskName,
          spot,
          params: settings,
          axes: vary.map((axis) => parseAxis(axis, known)),
          measure,
          against,
          seeds,
          random,
          shard,
          ...trialInput(options),
        };
        const result = await call('experiments.sweep', input);
        const run = await record(call, result);
        return {
          json: { ...result, run },
          text: [pointsTable(result), ...differencesTables(result), ...(shard ? [] : [bestTable(result)])],
        };
      }),
    );

  measuredCommand('sparsity', 'run the paper’s two sparsity experiments, and score users by activity')
    .option('--repeats <count>', 'how many times histories are thinned (default: 3)', wholeNumber)
    .addOption(againstOption())
    .action(
      perform<MeasuredOptions & { repeats?: number; against?: string }>(async ({ call, params, options }) => {
        const input = {
          params,
          measure: options.measure,
          repeats: options.repeats,
          against: options.against,
          ...trialInput(options),
        };
        const result = await call('experiments.sparsity', input);
        const run = await record(call, result);
        return { json: { ...result, run }, text: sparsityTables(result) };
      }),
    );

  measuredCommand('protocol', 'show how far scores move when the protocol changes').action(
    perform<MeasuredOptions>(async ({ call, params, options }) => {
      const input = { params, measure: options.measure, ...trialInput(options) };
      const result = await call('experiments.protocol', input);
      const table = protocolTable(result);
      const run = await record(call, result);
      return { json: { ...result, run }, text: [table] };
    }),
  );
}
