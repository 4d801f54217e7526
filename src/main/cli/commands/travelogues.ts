import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { SPOT_FILE_KINDS, type SpotFileKind } from '../../../shared/api/travelogues.ts';
import {
  attractionsTable,
  describeHoldings,
  describeImport,
  importTables,
} from '../../../shared/figures/spots.ts';
import { describeContext } from '../../../shared/travel-context.ts';
import { describeEdit } from '../../../shared/figures/imports.ts';
import { encodingOption, commandGroup, engineCommand, perform, wholeNumber } from '../command.ts';

interface ImportOptions {
  spot: string;
  as?: SpotFileKind;
  dateOrder?: 'dmy' | 'mdy';
  encoding?: string;
  hemisphere?: 'north' | 'south';
}

export const spotOption = (): Option =>
  new Option('--spot <spot>', 'the scenic spot (default: the only one)');

export function addTraveloguesCommands(program: Command): void {
  const spots = commandGroup(program, 'spots', 'scenic spots: their travelogues, albums and attractions');

  engineCommand(
    spots,
    'import <paths...>',
    'add travelogues, routes, albums, attraction lists or vectors to a spot',
  )
    .requiredOption('--spot <name>', 'the scenic spot, which is made if it is new')
    .addOption(
      new Option('--as <kind>', 'what the tables hold (default: told from their columns)').choices(
        Object.keys(SPOT_FILE_KINDS),
      ),
    )
    .addOption(new Option('--date-order <order>', 'for dates such as 01/02/2018').choices(['dmy', 'mdy']))
    .addOption(encodingOption())
    .addOption(
      new Option('--hemisphere <side>', 'for seasons (default: from positions, else north)').choices([
        'north',
        'south',
      ]),
    )
    .action(
      perform<ImportOptions>(
        async ({ call, args, options: { spot, as, dateOrder, encoding, hemisphere } }) => {
          const paths = args.map((path) => resolve(path));
          const southern = hemisphere && hemisphere === 'south';
          const report = await call('travelogues.import', { paths, spot, as, dateOrder, encoding, southern });
          return { json: report, text: [describeImport(report), ...importTables(report)] };
        },
        { creates: true },
      ),
    );

  engineCommand(spots, 'list', 'list the scenic spots').action(
    perform(async ({ call }) => {
      const spots = await call('travelogues.spots', {});
      const lines = spots.map((spot) => `${spot.name}: ${describeHoldings(spot)}`);
      return {
        json: { spots },
        text: [lines.join('\n') || 'There are no scenic spots. Add one with "cicerone spots import".'],
      };
    }),
  );

  engineCommand(spots, 'show', 'show a spot’s attractions, contexts and imports')
    .addOption(spotOption())
    .action(
      perform<{ spot?: string }>(async ({ call, options }) => {
        const spot = await call('travelogues.spot', { spot: options.spot });
        const rows = spot.imports.map((each) => [each.id, each.label, describeHoldings(each)]);
        const imports = { title: 'Imports', columns: ['Import', 'From', 'Added'], rows, notes: [] };
        const contexts = spot.travelogues > 0 ? [spot.contextTable] : [];
        return {
          json: spot,
          text: [`${spot.name}: ${describeHoldings(spot)}`, attractionsTable(spot), ...contexts, imports],
        };
      }),
    );

  engineCommand(
    spots,
    'travelogues',
    'list travelogues with the context and the route that were read from them',
  )
    .addOption(spotOption())
    .option('--search <text>', 'only those whose title or text holds this')
    .option('--top <count>', 'how many', wholeNumber, 20)
    .action(
      perform<{ spot?: string; search?: string; top: number }>(
        async ({ call, options: { spot, search, top } }) => {
          const listed = await call('travelogues.list', { spot, search, take: top });
          const travelogues = await Array.fromAsync(listed.travelogues, async (heading) => ({
            ...(await call('travelogues.read', { spot, id: heading.id })),
            ...heading,
          }));
          const table = {
            title: `${travelogues.length} of ${listed.total} travelogues`,
            columns: ['Title', 'Author', 'Level', 'Context', 'Route'],
            rows: travelogues.map((each) => [
              each.title,
              each.author,
              each.level,
              describeContext(each.context, 'Unknown'),
              each.route.join(' → '),
            ]),
            notes: [],
          };
          return { json: { total: listed.total, travelogues }, text: [table] };
        },
      ),
    );

  engineCommand(spots, 'rename <spot> <name>', 'rename a scenic spot').action(
    perform(async ({ call, args: [key, to] }) => {
      await call('travelogues.rename', { spot: key, to });
      return {
        json: { spots: await call('travelogues.spots', {}) },
        text: [`The spot is now called ${to}.`],
      };
    }),
  );

  engineCommand(
    spots,
    'remove',
    'take an import back, with its corrected labels and the saved work that quotes it; a spot’s last takes its votes',
  )
    .argument('<import>', 'its number in "spots show"', wholeNumber)
    .addOption(spotOption())
    .action(
      perform<{ spot?: string }>(async ({ call, args, options }) => {
        const edited = await call('travelogues.remove', { spot: options.spot, import: Number(args[0]) });
        return {
          json: { removed: Number(args[0]), ...edited },
          text: [`Removed import ${args[0]}.`, ...describeEdit(edited)],
        };
      }),
    );
}
