import type { Command } from 'commander';
import type { TripRequest } from '../../../shared/api/trip.ts';
import { describeChange, tripTable } from '../../../shared/figures/trip.ts';
import { COMPANIONS, parseContext } from '../../../shared/travel-context.ts';
import { collect, engineCommand, perform } from '../command.ts';
import { poiKey } from '../names.ts';

type Options = Partial<Omit<TripRequest, 'folder' | 'pinned' | 'dropped'>> & {
  photos?: string;
  pin?: string[];
  drop?: string[];
  out?: string[];
};

/** What is no month is left for the engine to refuse. */
function month(text: string): number {
  try {
    return parseContext(text).month ?? NaN;
  } catch {
    return NaN;
  }
}

export function addTripCommands(program: Command): void {
  engineCommand(program, 'trip', 'plan a day in a city for one traveller, and take it offline')
    .option('--city <city>', 'the city (default: the largest)')
    .option('--interests <words>', 'separated by commas, such as "museums, street art"', collect)
    .option('--photos <folder>', 'the traveller’s own photos, to read interests from')
    .option('--month <month>', 'a name or a number', month)
    .option('--companions <who>', Object.keys(COMPANIONS).join(', '), (text) => text.toLowerCase())
    .option('--hours <hours>', 'the time available (default: 4)', Number)
    .option('--pace <pace>', 'walk (the default) or drive')
    .option('--ranker <name>', 'the recommender, such as atcf (default: kindred)')
    .option('--start <place>', 'the first stop, by id or name')
    .option('--done <place>', 'a stop already made, in order; may be repeated', collect)
    .option('--pin <place>', 'a place that must be in the plan; may be repeated', collect)
    .option('--drop <place>', 'a place to leave out; may be repeated', collect)
    .option('--out <file>', 'write the plan as .html, .gpx or .geojson; may be repeated', collect)
    .action(
      perform<Options>(
        async ({ call, params, options: { photos, start, done, pin, drop, out, ...rest } }) => {
          const places = await call('trip.places', { city: rest.city, params });
          const keyOf = (typed: string): string => poiKey(places, typed);
          const marks = {
            start: start && keyOf(start),
            done: done?.map(keyOf),
            pinned: pin?.map(keyOf),
            dropped: drop?.map(keyOf),
          };
          const wishes = { ...rest, folder: photos, params };
          const request = { ...wishes, ...marks };
          const plan = await call('trip.plan', request);
          const change =
            done || pin || drop
              ? describeChange(await call('trip.plan', { ...wishes, start: marks.start }), plan)
              : '';
          const files = out ? await call('trip.export', { ...request, files: out }) : [];
          return {
            json: { ...plan, change, files },
            text: [
              tripTable(plan),
              ...(change ? [`Your marks changed the plan. ${change}`] : []),
              ...(out ? [`Wrote ${files.join(', ')}.`] : []),
            ],
          };
        },
      ),
    );
}
