import type { Command } from 'commander';
import type { Written } from '../../../shared/api/exports.ts';
import { claimsTable, leakNotes, tally } from '../../../shared/figures/reproduction.ts';
import { engineCommand, perform } from '../command.ts';

export function addReproduceCommands(program: Command): void {
  engineCommand(
    program,
    'reproduce',
    'the papers’ tables and figures on this corpus, with their claims checked',
  )
    .option('--out <folder>', 'write report.html here, and each figure and table as files')
    .option('--only <items>', 'a paper or items, as in atcf or table-2,figure-10', (text) =>
      text.toLowerCase().split(/\s*,\s*/),
    )
    .action(
      perform<{ out?: string; only?: string[] }>(async ({ call, params, options: { out, only } }) => {
        const reproduction = await call('reproduce.run', { params, only });
        const { files, skipped = [] }: Written = out
          ? await call('exports.report', { reproduction, folder: out })
          : { files: [] };
        const claims = claimsTable(reproduction).rows.map(([paper, item, verdict, claim, evidence]) =>
          [`${paper}, ${item}: ${verdict}.`, claim, evidence]
            .filter(Boolean)
            .join('\n  ')
            .replaceAll(/(?!\n)\p{Cc}/gu, ' '),
        );
        const where = out
          ? `Wrote ${files[0]} and ${files.length - 1} more files.`
          : 'Add --out FOLDER for the report, figures and tables.';
        return {
          json: { ...reproduction, report: files[0], files, skipped },
          text: [...claims, tally(reproduction.items), ...leakNotes(reproduction), where, ...skipped],
        };
      }),
    );
}
