import type { Command } from 'commander';
import {
  describeImport,
  intervalsTable,
  measuresTable,
  workedSteps,
  workedTable,
} from '../../../shared/figures/statistics.ts';
import { describeLeader, describeTest } from '../../../shared/significance.ts';
import { encodingOption, commandGroup, engineCommand, perform, wholeNumber } from '../command.ts';
import { record } from '../record.ts';
import { commaList, trialCommand, trialInput, type TrialOptions } from '../trial-options.ts';

export function addStatisticsCommands(program: Command): void {
  trialCommand(program, 'compare', 'intervals and paired tests between methods, imported runs among them')
    .option('--measure <name>', 'the measure to test, such as map@5 or ndcg@10 (default: map)')
    .option('--measures <names>', 'the measures to list', commaList)
    .option('--against <method>', 'test only this method against each other one')
    .action(
      perform<TrialOptions & { measure?: string; measures?: string[]; against?: string }>(
        async ({ call, params, options }) => {
          const { measure, measures, against } = options;
          const input = { params, measure, measures, against, ...trialInput(options) };
          const result = await call('statistics.compare', input);
          const run = await record(call, result);
          const findings = [describeLeader(result), ...result.tests.map(describeTest)];
          return {
            json: { ...result, findings, run },
            text: [intervalsTable(result), findings.join('\n'), measuresTable(result)],
          };
        },
      ),
    );

  engineCommand(program, 'explain', 'work Eq. 12 through on a real list')
    .option('--from <city>', 'with --to: take the list from this pair of cities')
    .option('--to <city>', 'the pair’s target city')
    .option('--method <name>', 'whose list (default: atcf)')
    .option('--user <id>', 'for which traveller')
    .option('--n <count>', 'the n of MAP@n (default: the number of POIs visited)', wholeNumber)
    .action(
      perform<TrialOptions & { method?: string; user?: string; n?: number }>(
        async ({ call, params, options }) => {
          const { method, user, n } = options;
          const list = await call('statistics.explain', {
            params,
            method,
            user,
            n,
            pair: trialInput(options).pair,
          });
          return { json: list, text: [workedTable(list), workedSteps(list).join('\n')] };
        },
      ),
    );

  const runs = commandGroup(program, 'runs', 'list, compare, repeat and merge recorded runs');

  engineCommand(runs, 'import <file>', 'import a TREC run, which "compare" then scores beside our methods')
    .addOption(encodingOption())
    .action(
      perform<{ encoding?: string }>(async ({ call, params, args: [file], options: { encoding } }) => {
        const imported = await call('statistics.importRun', { file, encoding, params });
        const lines = imported.map(describeImport);
        return { json: { imported }, text: [lines.join('\n')] };
      }),
    );

  engineCommand(runs, 'forget <name>', 'remove an imported TREC run').action(
    perform(async ({ call, args: [name] }) => {
      await call('statistics.forgetRun', { name });
      return { json: { forgotten: name }, text: [`Removed ${JSON.stringify(name)}.`] };
    }),
  );
}
