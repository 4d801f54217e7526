import type { Command } from 'commander';
import type { DemoRecipe } from '../../../shared/api/demo.ts';
import { formatCount } from '../../../shared/wording.ts';
import { engineCommand, perform, wholeNumber } from '../command.ts';

export function addDemoCommands(program: Command): void {
  engineCommand(program, 'demo', 'make a synthetic corpus in a new workspace')
    .option(
      '--taste <strength>',
      'how strongly likings decide visits: 0 not at all, 2 strongly (default: 1)',
      Number,
    )
    .option('--seed <number>', 'the seed that it is drawn from (default: 1)', wholeNumber)
    .action(
      perform<Partial<DemoRecipe>>(
        async ({ call, options, params }) => {
          const recipe = await call('demo.generate', {
            taste: options.taste,
            seed: options.seed ?? params.seed,
          });
          const { file, cities } = await call('workspace.info', {});
          const photos = cities.reduce((all, city) => all + city.photos, 0);
          return {
            json: { file, ...recipe, cities: cities.length, photos },
            text: [
              `Made ${file}: ${formatCount(photos)} photos in ${cities.length} cities, taste ${recipe.taste}, seed ${recipe.seed}.`,
            ],
          };
        },
        { creates: true },
      ),
    );
}
