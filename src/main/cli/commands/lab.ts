import type { Command } from 'commander';
import { evaluationTable, everyoneVotesNote } from '../../../shared/figures/evaluation.ts';
import { measureSchema } from '../../../shared/measures.ts';
import { perform } from '../command.ts';
import { commaList, studyCommand, studyInput, type StudyOptions } from '../study-options.ts';

export function addLabCommands(program: Command): void {
  studyCommand(program, 'evaluate', 'score every recommender (the paper’s Table II)')
    .option('--measures <names>', 'more measures, such as ap,ndcg@10,coverage@5', commaList)
    .action(
      perform<StudyOptions & { measures?: string[] }>(async ({ call, params, options }) => {
        const { measures = [] } = options;
        const evaluation = await call('lab.evaluate', { params, measures, ...studyInput(options) });
        const table = evaluationTable(
          evaluation,
          measures.map((name) => measureSchema.parse(name)),
        );
        const note = everyoneVotesNote(evaluation);
        return { json: evaluation, text: note ? [table, note] : [table] };
      }),
    );
}
