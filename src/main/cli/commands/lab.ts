import type { Command } from 'commander';
import { evaluationTable, leadTables, votersNote } from '../../../shared/figures/evaluation.ts';
import { measureSchema } from '../../../shared/measures.ts';
import { perform } from '../command.ts';
import { record } from '../record.ts';
import { againstOption, commaList, trialCommand, trialInput, type TrialOptions } from '../trial-options.ts';

export function addLabCommands(program: Command): void {
  trialCommand(program, 'evaluate', 'score every recommender (the paper’s Table II)')
    .option('--measures <names>', 'more measures, such as ap,ndcg@10,coverage@5', commaList)
    .addOption(againstOption())
    .action(
      perform<TrialOptions & { measures?: string[]; against?: string }>(async ({ call, params, options }) => {
        const { measures = [], against } = options;
        const input = { params, measures, against, ...trialInput(options) };
        const evaluation = await call('lab.evaluate', input);
        const table = evaluationTable(
          evaluation,
          measures.map((name) => measureSchema.parse(name)),
        );
        const run = await record(call, evaluation);
        return {
          json: { ...evaluation, run },
          text: [table, ...leadTables(evaluation), ...(evaluation.voting ? [votersNote(evaluation)] : [])],
        };
      }),
    );
}
