import type { Command } from 'commander';
import { citiesTable, droppedTable, pairsTable } from '../../../shared/figures/corpus.ts';
import { engineCommand, perform } from '../command.ts';

export function addCorpusCommands(program: Command): void {
  engineCommand(program, 'corpus', 'count photos, users and city pairs, and what each filter drops').action(
    perform(async ({ call, params }) => {
      const corpus = await call('corpus.summary', { params });
      return { json: corpus, text: [citiesTable(corpus), droppedTable(corpus), pairsTable(corpus)] };
    }),
  );
}
