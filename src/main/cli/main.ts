// The command line's entry point.
import { Command } from 'commander';
import { messageOf } from '../../shared/errors.ts';
import { APP_VERSION } from '../engine/core/locations.ts';
import { addWindowCommands } from './commands/window.ts';
import { addImportsCommands } from './commands/imports.ts';
import { addDatasetsCommands } from './commands/datasets.ts';
import { addDemoCommands } from './commands/demo.ts';
import { addPlacesCommands } from './commands/places.ts';
import { addTopicsCommands } from './commands/topics.ts';
import { addLabCommands } from './commands/lab.ts';
import { addMethodsCommands } from './commands/methods.ts';
import { addTravellerCommands } from './commands/traveller.ts';
import { addExperimentsCommands } from './commands/experiments.ts';
import { addBenchmarkCommands } from './commands/benchmark.ts';
import { addReproduceCommands } from './commands/reproduce.ts';
import { addRunsCommands } from './commands/runs.ts';
import { addStatisticsCommands } from './commands/statistics.ts';
import { addExportsCommands } from './commands/exports.ts';
import { addCorpusCommands } from './commands/corpus.ts';
import { addPhotosCommands } from './commands/photos.ts';
import { addTraveloguesCommands } from './commands/travelogues.ts';
import { addMatchingCommands } from './commands/matching.ts';
import { addSelectionCommands } from './commands/selection.ts';
import { addRoutesCommands } from './commands/routes.ts';
import { addTrajectoriesCommands } from './commands/trajectories.ts';
import { addTripCommands } from './commands/trip.ts';

const program = new Command('cicerone')
  .description('A workbench for travel recommendation from shared photos.')
  .version(APP_VERSION)
  .enablePositionalOptions();

addWindowCommands(program);
addImportsCommands(program);
addDatasetsCommands(program);
addDemoCommands(program);
addPlacesCommands(program);
addTopicsCommands(program);
addLabCommands(program);
addMethodsCommands(program);
addTravellerCommands(program);
addExperimentsCommands(program);
addBenchmarkCommands(program);
addReproduceCommands(program);
addRunsCommands(program);
addStatisticsCommands(program);
addExportsCommands(program);
addCorpusCommands(program);
addPhotosCommands(program);
addTraveloguesCommands(program);
addMatchingCommands(program);
addSelectionCommands(program);
addRoutesCommands(program);
addTrajectoriesCommands(program);
addTripCommands(program);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync(process.argv.length > 2 ? process.argv : [...process.argv, 'open']);
} catch (error) {
  console.error(
    process.env.CICERONE_DEBUG ? error : `error: ${messageOf(error).replaceAll(/\s*\n\s*/g, ' ')}`,
  );
  process.exitCode = 1;
}
