import type { Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import { poisTable, storyTable } from '../../../shared/figures/places.ts';
import { engineCommand, perform } from '../command.ts';
import { poiKey } from '../names.ts';

interface Options {
  city?: string;
  poi?: string;
  rename?: string;
  comparePlain?: boolean;
}

export function addPlacesCommands(program: Command): void {
  engineCommand(program, 'pois', 'list the mined POIs, or explain or rename one')
    .option('--city <city>', 'only this city')
    .option('--compare-plain', 'say which of them plain mean shift at 0.001° misses')
    .option('--poi <name or number>', 'with --city: show this POI’s tags, and why its clusters merged')
    .option('--rename <name>', 'with --poi: give it this name; "" restores the mined one')
    .action(
      perform<Options>(async ({ call, params, options: { city, poi, rename, comparePlain } }) => {
        if (poi === undefined) {
          if (rename !== undefined) throw new UserError('--rename needs --city and --poi.');
          const list = await call('places.list', { params, city, comparePlain });
          return { json: list, text: [poisTable(list)] };
        }
        if (city === undefined) throw new UserError('--poi needs --city.');
        const { pois, checkIns } = await call('places.list', { params, city });
        const key = poiKey(
          pois.map((each) => ({ ...each, id: String(each.number) })),
          poi,
        );
        if (rename !== undefined) {
          const renamed = await call('places.rename', { params, city, poi: key, name: rename });
          return { json: { pois: [renamed] }, text: [poisTable({ pois: [renamed], notes: [], checkIns })] };
        }
        const { story, descriptor, notes } = await call('places.city', { params, city, poi: key });
        if (!story) throw new UserError(`With these parameters there is no POI at ${key}.`);
        const tags = story.tags.map(({ tag, users }) => [tag, users]);
        return {
          json: { pois: [story.poi], descriptor, story },
          text: [
            poisTable({ pois: [story.poi], notes, checkIns }),
            { title: 'Its most distinctive tags', columns: ['Tag', 'Users'], rows: tags, notes: [] },
            storyTable(story),
          ],
        };
      }),
    );
}
