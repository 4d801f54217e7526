import { Option, type Command } from 'commander';
import {
  LABEL_STATES,
  NAMES,
  type LabelCounts,
  type LabelState,
  type Names,
} from '../../../shared/api/matching.ts';
import { UserError } from '../../../shared/errors.ts';
import {
  fusionVerdicts,
  matchedPhotosTable,
  matchingTable,
  mistakesTable,
  modelsTable,
} from '../../../shared/figures/matching.ts';
import { formatCount } from '../../../shared/wording.ts';
import { commandGroup, engineCommand, perform, wholeNumber } from '../command.ts';
import { record } from '../record.ts';
import { spotOption } from './travelogues.ts';

interface Options {
  spot?: string;
  names?: Names;
  model?: number;
  state?: LabelState;
  attraction?: string;
  limit: number;
  none?: boolean;
  undo?: boolean;
}

const namesOption = (help: string): Option => new Option('--names <how>', help).choices(NAMES);

const countsText = ({ labelled, unsure, corrected, waiting }: LabelCounts): string =>
  `${labelled} travelogue photos labelled, ${unsure} left out as unsure, ${corrected} corrected, ${waiting} not yet seen by a model.`;

export function addMatchingCommands(program: Command): void {
  const photos = commandGroup(program, 'photos', 'image features, matching and selection');
  const match = commandGroup(photos, 'match', 'match photos to attractions with the CNN-RNN');
  const command = (usage: string, description: string): Command =>
    engineCommand(match, usage, description).addOption(spotOption());

  command('evaluate', 'every method on five folds by author (CrowdTravel’s Table I)')
    .addOption(namesOption('only with the attractions’ names shown, or masked (default: both)'))
    .action(
      perform<Options>(async ({ call, params, options: { spot, names } }) => {
        const input = { spot, names, params };
        const result = await call('matching.evaluate', input);
        const run = await record(call, result);
        const verdicts = Object.entries(result.scores).map(([each, scores]) =>
          [`Names ${each}:`, ...fusionVerdicts(scores)].join('\n  '),
        );
        return { json: { ...result, run }, text: [matchingTable(result), ...verdicts] };
      }),
    );

  command(
    'mistakes [truth] [answer]',
    'the confusion matrix’s mistakes, or the photos of one attraction taken for another',
  )
    .addOption(namesOption('with the attractions’ names shown or masked').default('shown'))
    .action(
      perform<Options>(
        async ({ call, params, options: { spot, names = 'shown' }, args: [truth, answer] }) => {
          if (truth === undefined) {
            const table = mistakesTable(await call('matching.evaluate', { spot, names, params }), names);
            return {
              json: { mistakes: table.rows.map(([truth, answer, photos]) => ({ truth, answer, photos })) },
              text: [table],
            };
          }
          if (answer === undefined)
            throw new UserError('Name two attractions: the true one, and the one it was taken for.');
          const found = await call('matching.confused', { spot, names, params, truth, answer });
          return {
            json: { photos: found },
            text: [matchedPhotosTable(`${truth} taken for ${answer}`, found)],
          };
        },
      ),
    );

  command('train', 'train the CNN-RNN on all labelled photos, and save it').action(
    perform<Options>(async ({ call, params, options: { spot } }) => {
      const model = await call('matching.train', { spot, params });
      return { json: model, text: [modelsTable([model])] };
    }),
  );

  command('models', 'list the saved models')
    .option('--remove <number>', 'remove this one first', wholeNumber)
    .action(
      perform<Options & { remove?: number }>(async ({ call, options: { spot, remove } }) => {
        if (remove !== undefined) await call('matching.removeModel', { spot, model: remove });
        const models = await call('matching.models', { spot });
        return {
          json: { models },
          text: [
            models.length > 0 ? modelsTable(models) : 'No model yet. Train one with "photos match train".',
          ],
        };
      }),
    );

  command('label', 'label the travelogues’ photos, leaving out those below minConfidence')
    .option('--model <number>', 'a saved model (default: the newest)', wholeNumber)
    .action(
      perform<Options>(async ({ call, params, options: { spot, model } }) => {
        const counts = await call('matching.label', { spot, model, params });
        return { json: counts, text: [`Model ${counts.model}: ${countsText(counts)}`] };
      }),
    );

  command('labels', 'list the travelogues’ photos and their labels, the least sure first')
    .addOption(new Option('--state <state>', 'only these').choices(LABEL_STATES))
    .option('--attraction <name>', 'only those that count for this attraction')
    .option('--limit <count>', 'how many to list', wholeNumber, 50)
    .action(
      perform<Options>(async ({ call, options: { spot, state, attraction, limit } }) => {
        const page = await call('matching.labels', { spot, state, attraction, limit });
        return {
          json: page,
          text: [
            matchedPhotosTable(`${page.photos.length} of ${formatCount(page.total)} photos`, page.photos),
            countsText(page.counts),
          ],
        };
      }),
    );

  command('correct', 'say what a photo shows; no model overrules it')
    .argument('<photo>', 'its number, from "labels" or "mistakes"', wholeNumber)
    .argument('[attraction]')
    .option('--none', 'it shows none of the attractions')
    .option('--undo', 'withdraw the correction')
    .action(
      perform<Options>(async ({ call, options: { spot, none, undo }, args: [photo, named] }) => {
        if ([named, none, undo].filter(Boolean).length !== 1)
          throw new UserError('Give one of: an attraction, --none or --undo.');
        const correction = { photo: Number(photo), attraction: none ? null : named };
        await call('matching.correct', { spot, ...correction });
        return {
          json: correction,
          text: [
            undo
              ? `Photo ${photo} is no longer corrected.`
              : `Photo ${photo} shows ${named ?? 'no attraction'}.`,
          ],
        };
      }),
    );
}
