import type { Command } from 'commander';
import {
  dataExports,
  itemFormats,
  type DataExport,
  type ItemFormat,
  type Written,
} from '../../../shared/api/exports.ts';
import { commandGroup, engineCommand, perform, type Output } from '../command.ts';
import { runId } from '../record.ts';
import { commaList, trialCommand, trialInput, type TrialOptions } from '../trial-options.ts';

const report = (written: Written): Output => ({
  json: written,
  text: [written.files.map((file) => `Wrote ${file}`).join('\n'), ...(written.skipped ?? [])],
});

export function addExportsCommands(program: Command): void {
  const exports = commandGroup(
    program,
    'export',
    'write figures, tables, scores, rankings, POIs, visits or recipes to files',
  );

  engineCommand(exports, 'run <run>', 'a recorded run’s figures and tables')
    .requiredOption('--out <folder>', 'where to write them')
    .option('--format <formats>', `some of ${Object.keys(itemFormats).join(',')} (default: all)`, (text) =>
      commaList(text.toLowerCase()),
    )
    .option('--wide', 'figures two columns wide')
    .action(
      perform<{ out: string; format?: ItemFormat[]; wide?: boolean }>(
        async ({ call, args, options: { out, format, wide } }) =>
          report(await call('exports.run', { id: runId(args[0]), folder: out, formats: format, wide })),
      ),
    );

  engineCommand(exports, 'recipe <run>', 'a small file with which someone else can repeat a run')
    .requiredOption('--out <file>', 'where to write it, such as recipe.json')
    .action(
      perform<{ out: string }>(async ({ call, args, options }) =>
        report(await call('exports.recipe', { id: runId(args[0]), file: options.out })),
      ),
    );

  for (const what of Object.keys(dataExports) as DataExport[]) {
    const { help, extension } = dataExports[what];
    const command = (what === 'pois' ? engineCommand : trialCommand)(exports, what, help);
    if (what === 'scores') command.option('--measures <names>', 'only these measures', commaList);
    command.requiredOption(`--out <${extension ? `file.${extension}` : 'folder'}>`, 'where to write').action(
      perform<TrialOptions & { out: string; measures?: string[] }>(async ({ call, params, options }) =>
        report(
          await call('exports.data', {
            what,
            params,
            out: options.out,
            measures: options.measures,
            ...trialInput(options),
          }),
        ),
      ),
    );
  }
}
