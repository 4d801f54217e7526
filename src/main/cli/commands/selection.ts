import { InvalidArgumentError, type Command } from 'commander';
import { HANDOVER, type StudyProgress } from '../../../shared/api/selection.ts';
import type { Table } from '../../../shared/figure.ts';
import {
  describeStudy,
  galleriesTable,
  letterOf,
  selectionScoresTable,
  tallyTable,
  votesTable,
} from '../../../shared/figures/selection.ts';
import { ALL_SELECTORS, type Selector } from '../../../shared/selectors.ts';
import { parseContext } from '../../../shared/travel-context.ts';
import { commandGroup, engineCommand, perform } from '../command.ts';
import { record } from '../record.ts';
import { spotOption } from './travelogues.ts';

interface Options {
  spot?: string;
  methods?: Selector[];
  attraction?: string;
  context?: string;
  study?: number;
  voter: string;
  ballot: string;
  choice: number | 'none';
  out?: string;
  ballots?: string;
}

const METHODS = [
  '--methods <names>',
  `some of ${ALL_SELECTORS.join(', ')} (default: all)`,
  (text: string) => text.toLowerCase().split(/\s*,\s*/),
] as const;
const VOTER = ['--voter <name>', 'who is voting'] as const;

function galleryPlace(text: string): number | 'none' {
  if (text.toLowerCase() === 'none') return 'none';
  if (!/^[a-z]$/i.test(text)) throw new InvalidArgumentError('It must be a gallery’s letter, or none.');
  return text.toUpperCase().charCodeAt(0) - 65;
}

function ballotText({ study, done, total, ballot }: StudyProgress): string | Table {
  if (!ballot) return `All ${total} ballots are cast.`;
  return {
    title: `Ballot ${done + 1} of ${total}: which gallery shows ${ballot.attraction} best?`,
    columns: ['Gallery', 'Photo'],
    rows: ballot.galleries.flatMap((photos, at) => photos.map(({ file }) => [letterOf(at), file])),
    notes: [
      describeStudy(study),
      `Answer with: photos select vote --voter NAME --ballot ${ballot.id} --choice LETTER`,
    ],
  };
}

export function addSelectionCommands(program: Command): void {
  const photos = commandGroup(program, 'photos', 'image features, matching and selection');
  const select = commandGroup(
    photos,
    'select',
    'choose an attraction’s best photos, score the selectors, run the blind study',
  );
  const command = (name: string, description: string): Command =>
    engineCommand(select, name, description).addOption(spotOption());

  command('galleries', 'each method’s r photos of one attraction')
    .option('--attraction <name>', 'the attraction (default: the most photographed)')
    .option('--context <words>', 'such as elderly,october,day')
    .option(...METHODS)
    .action(
      perform<Options>(async ({ call, params, options: { spot, attraction, context = '', methods } }) => {
        const result = await call('selection.galleries', {
          spot,
          attraction,
          context: parseContext(context),
          methods,
          params,
        });
        return { json: result, text: [galleriesTable(result)] };
      }),
    );

  command('evaluate', 'precision, cluster recall and F1 against the albums’ ground truth')
    .option(...METHODS)
    .action(
      perform<Options>(async ({ call, params, options: { spot, methods } }) => {
        const input = { spot, methods, params };
        const result = await call('selection.evaluate', input);
        const run = await record(call, result);
        return { json: { ...result, run }, text: [selectionScoresTable(result)] };
      }),
    );

  command('ballot', 'a voter’s next ballot in the blind study')
    .requiredOption(...VOTER)
    .action(
      perform<Options>(async ({ call, params, options: { spot, voter } }) => {
        const progress = await call('selection.ballot', { spot, voter, params });
        return { json: progress, text: [ballotText(progress)] };
      }),
    );

  command('vote', 'answer a ballot, and get the next')
    .requiredOption(...VOTER)
    .requiredOption('--ballot <id>', 'as the ballot gives it')
    .requiredOption('--choice <letter>', 'the best gallery, or none', galleryPlace)
    .action(
      perform<Options>(async ({ call, params, options: { spot, voter, ballot, choice } }) => {
        await call('selection.vote', {
          spot,
          voter,
          ballot,
          choice: choice === 'none' ? null : choice,
          params,
        });
        const progress = await call('selection.ballot', { spot, voter, params });
        return { json: progress, text: ['Counted.', ballotText(progress)] };
      }),
    );

  command('unvote', 'take back a voter’s last vote')
    .requiredOption(...VOTER)
    .action(
      perform<Options>(async ({ call, params, options: { spot, voter } }) => {
        const attraction = await call('selection.unvote', { spot, voter, params });
        return { json: { attraction }, text: [`Took back the vote on ${attraction}.`] };
      }),
    );

  command('tally', 'the study’s votes beside the paper’s Figure 4')
    .option('--study <number>', 'an earlier study (default: the open one)', Number)
    .option('--out <file>', 'save the tally as .csv, .json or .tex')
    .option('--ballots <file>', 'save every ballot likewise')
    .action(
      perform<Options>(async ({ call, params, options: { spot, study, out, ballots } }) => {
        const found = await call('selection.tally', { spot, study, params });
        const settings = found.study?.settings;
        // With the study's own settings, the files name those and not the command's.
        const tally = settings ? await call('selection.tally', { spot, study, params: settings }) : found;
        if (out) await call('exports.item', { item: tallyTable(tally), file: out });
        if (ballots) await call('exports.item', { item: votesTable(tally), file: ballots });
        return { json: tally, text: [tallyTable(tally)] };
      }),
    );

  command('studies', 'the spot’s blind studies, and their settings').action(
    perform<Options>(async ({ call, options: { spot } }) => {
      const studies = await call('selection.studies', { spot });
      const lines = studies.map((study) => `${describeStudy(study)} Ballots: ${study.votes}.`);
      return { json: { studies }, text: lines.length > 0 ? lines : [describeStudy()] };
    }),
  );

  command('reset', 'end the open study, so that the next starts with no votes').action(
    perform<Options>(async ({ call, params, options: { spot } }) => {
      const study = await call('selection.reset', { spot, params });
      return { json: { study }, text: [`Ended study ${study}. Its votes are kept: tally --study ${study}`] };
    }),
  );

  engineCommand(
    select,
    'unlock',
    'give back a window that was handed over to voters, without its PIN',
  ).action(
    perform(async ({ call }) => {
      await call('workspace.operate', { do: 'keep', name: HANDOVER });
      return { json: {}, text: ['Unlocked.'] };
    }),
  );
}
