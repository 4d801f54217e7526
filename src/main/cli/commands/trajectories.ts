import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import type { InputOf } from '../../../shared/api/index.ts';
import { UserError } from '../../../shared/errors.ts';
import { routeScoresTable, routeTable } from '../../../shared/figures/route-planning.ts';
import { ROUTE_METHODS } from '../../../shared/route-methods.ts';
import { encodingOption, commandGroup, engineCommand, perform, wholeNumber } from '../command.ts';
import { record } from '../record.ts';
import { poiKey } from '../names.ts';

const POIS_HELP = 'a table of POIs: id, latitude, longitude';
const TRAJECTORIES_HELP = 'a table of visits: trajectory id, POI id, start time';

type PlanOptions = Pick<
  InputOf<'trajectories.plan'>,
  'start' | 'end' | 'length' | 'hours' | 'pace' | 'method'
> & {
  city?: string;
  encoding?: string;
  pois?: string;
  trajectories?: string;
};

export function addTrajectoriesCommands(program: Command): void {
  const routes = commandGroup(program, 'routes', 'mine, plan and evaluate routes');

  engineCommand(routes, 'plan', 'a route between two POIs, of a given length or within a given time')
    .requiredOption('--start <poi>', 'the first stop: its id or name')
    .requiredOption('--end <poi>', 'the last stop')
    .option('--length <stops>', 'the number of stops, both ends included', wholeNumber)
    .option('--hours <hours>', 'the time available, in place of a length', Number)
    .option('--pace <pace>', 'walk (the default) or drive')
    .option('--method <name>', Object.keys(ROUTE_METHODS).join(', '))
    .option('--city <city>', 'learn from this city of the workspace (default: the largest)')
    .option('--pois <file>', `in place of a city, ${POIS_HELP}`)
    .option('--trajectories <file>', `with --pois, ${TRAJECTORIES_HELP}`)
    .addOption(encodingOption())
    .action(
      perform<PlanOptions>(
        async ({ call, params, options: { city, pois, trajectories, encoding, ...request } }) => {
          if (!pois !== !trajectories || (pois && city))
            throw new UserError('Give either --city, or both --pois and --trajectories.');
          const source = pois && trajectories ? { pois, trajectories, encoding } : { city };
          const places = await call('trajectories.pois', { source, params });
          const [start, end] = [request.start, request.end].map((typed) => poiKey(places, typed));
          const route = await call('trajectories.plan', { ...request, start, end, source, params });
          return { json: route, text: [routeTable(route)] };
        },
      ),
    );

  engineCommand(
    routes,
    'evaluate',
    'score the route planners on real trajectories, leaving one out at a time',
  )
    .requiredOption('--pois <file>', POIS_HELP)
    .requiredOption('--trajectories <file>', TRAJECTORIES_HELP)
    .addOption(encodingOption())
    .option(
      '--published [file]',
      'score only the trajectories of a published table, with its methods beside ours (default: published-recommendations.csv beside the trajectories)',
    )
    .action(
      perform<{ pois: string; trajectories: string; published?: string | true; encoding?: string }>(
        async ({ call, params, options }) => {
          const [pois, trajectories] = [resolve(options.pois), resolve(options.trajectories)];
          const published =
            options.published === true
              ? join(dirname(trajectories), 'published-recommendations.csv')
              : options.published && resolve(options.published);
          const input = { pois, trajectories, published, encoding: options.encoding, params };
          const result = await call('trajectories.evaluate', input);
          const table = routeScoresTable(result);
          const run = await record(call, result);
          return { json: { ...result, run }, text: [table] };
        },
      ),
    );
}
