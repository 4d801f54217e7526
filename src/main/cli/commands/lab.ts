import type { Command } from 'commander';
import { evaluationTable, votersNote } from '../../../shared/figures/evaluation.ts';
import { measureSchema } from '../../../shared/measures.ts';
import { perform } from '../command.ts';
import { record } from '../record.ts';
import { commaList, trialCommand, trialInput, type TrialOptions } from '../trial-options.ts';

export function addLabCommands(program: Command): void {
  trialCommand(program, 'evaluate', 'score every recommender (the paper’s Table II)')
    .option('--measures <names>', 'more measures, such as ap,ndcg@10,coverage@5', commaList)
    .action(
      perform<TrialOptions & { measures?: string[] }>(async ({ call, params, options }) => {
        const { measures = [] } = options;
        const input = { params, measures, ...trialInput(options) };
        const evaluation = await call('lab.evaluate', input);
        const table = evaluationTable(
          evaluation,
          measures.map((name) => measureSchema.parse(name)),
        );
        const run = await record(call, evaluation);
        return {
          json: { ...evaluation, run },
          text: [table, ...(evaluation.voting ? [votersNote(evaluation)] : [])],
        };
      }),
    );
}
