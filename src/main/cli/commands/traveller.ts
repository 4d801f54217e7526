import { Option, type Command } from 'commander';
import type { Recommendation } from '../../../shared/api/traveller.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Table } from '../../../shared/figure.ts';
import {
  signalsTable,
  listsTable,
  namesOf,
  neighboursTable,
  photosTable,
  profileTable,
} from '../../../shared/figures/traveller.ts';
import { engineCommand, perform, wholeNumber } from '../command.ts';
import { commaList } from '../trial-options.ts';

interface Options {
  city?: string;
  to?: string;
  from?: string;
  user?: string;
  tags?: string[];
  top?: number;
  methods?: string[];
  why?: string;
}

function reasonTables(result: Recommendation, method: string): Table[] {
  const list = result.lists.find((each) => each.method === method.toLowerCase());
  if (list?.signals) return [signalsTable(result, list)];
  if (list?.reason) {
    const { profile } = list.reason;
    return [...(profile ? [profileTable(list, profile)] : []), neighboursTable(result, list, list.reason)];
  }
  const explained = result.lists
    .filter(({ reason, signals }) => reason ?? signals)
    .map((each) => each.method);
  throw new UserError(
    `"${method}" has no reason to show here. Those that have: ${explained.join(', ') || 'none'}.`,
  );
}

export function addTravellerCommands(program: Command): void {
  engineCommand(
    program,
    'recommend',
    'each method’s POIs for one user, or for typed tags (the paper’s Table VI)',
  )
    .option('--city <city>', 'the city to visit')
    .addOption(new Option('--to <city>', 'the same as --city').conflicts('city'))
    .option('--from <city>', 'the city that they have been to')
    .option('--user <id>', 'a user of the corpus (default: a typical one)')
    .option('--tags <tags>', 'or a new traveller’s tags, such as "museum,street art"', commaList)
    .option('--top <count>', 'POIs a list (default: 10)', wholeNumber)
    .option('--methods <names>', 'only these methods, such as po,atcf', commaList)
    .option('--why <method>', 'also print this method’s reason, such as its neighbours and topics')
    .action(
      perform<Options>(async ({ call, params, options }) => {
        const { to, city = to, from, user, tags, top, methods, why } = options;
        const result = await call('traveller.recommend', { params, city, from, user, tags, top, methods });
        return {
          json: {
            ...result,
            lists: result.lists.map((list) => ({ ...list, names: namesOf(result, list.ranking) })),
          },
          text: [
            ...(result.user === undefined
              ? []
              : [photosTable(result, (await call('workspace.info', {})).checkIns)]),
            listsTable(result),
            ...(why ? reasonTables(result, why) : []),
          ],
        };
      }),
    );
}
