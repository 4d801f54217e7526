import type { Command } from 'commander';
import {
  describeDifference,
  routesTable,
  stopPhotosTable,
  evaluationShown,
  contextVerdict,
} from '../../../shared/figures/routes.ts';
import { parseContext } from '../../../shared/travel-context.ts';
import { collect, commandGroup, engineCommand, perform } from '../command.ts';
import { record } from '../record.ts';
import { spotOption } from './travelogues.ts';

interface SourceOptions {
  spot?: string;
  city?: string;
}

export function addRoutesCommands(program: Command): void {
  const routes = commandGroup(program, 'routes', 'mine, plan and evaluate routes');
  const sourceCommand = (name: string, description: string): Command =>
    engineCommand(routes, name, description)
      .addOption(spotOption())
      .option('--city <city>', 'use this city’s photo streams in place of a spot’s travelogues');

  sourceCommand('recommend', 'rank routes for a context, or for two side by side (the paper’s Figure 5)')
    .option('--context <words>', 'such as elderly,october,day; give it twice to compare two', collect)
    .option('--no-photos', 'do not choose photos for the stops of the best route')
    .action(
      perform<SourceOptions & { context?: string[]; photos: boolean }>(
        async ({ call, params, options: { spot, city, context, photos } }) => {
          const input = { spot, city, params, contexts: context?.map(parseContext) };
          const result = await call('routes.recommend', input);
          const shown = result.advice.map(routesTable);
          const run = await record(call, result);
          const advice = await Array.fromAsync(result.advice, async (own) => {
            const stops = photos ? own.routes.at(0)?.stops.map(({ id }) => id) : undefined;
            return {
              ...own,
              photos:
                stops && (await call('routes.photos', { spot, city, params, context: own.context, stops })),
            };
          });
          const pictured = advice
            .flatMap((own) => (own.photos ? stopPhotosTable(own, own.photos) : []))
            .filter(({ rows }) => rows.length > 0);
          return {
            json: { ...result, advice, run },
            text: [...shown, describeDifference(advice), ...pictured].filter(Boolean),
          };
        },
      ),
    );

  sourceCommand('study', 'measure on held-out trajectories whether context improves the route').action(
    perform<SourceOptions>(async ({ call, params, options: { spot, city } }) => {
      const input = { spot, city, params };
      const result = await call('routes.study', input);
      const [, ...tables] = evaluationShown(result);
      const run = await record(call, result);
      return { json: { ...result, run }, text: [...tables, contextVerdict(result)] };
    }),
  );
}
