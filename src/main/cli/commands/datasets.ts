import type { Command } from 'commander';
import { engineCommand, perform } from '../command.ts';
import { reportOutput } from './imports.ts';

const list = perform(async ({ call }) => {
  const datasets = await call('datasets.list', {});
  const rows = datasets.map(({ name, cities, downloaded, isDownloaded, credit }) => [
    name,
    isDownloaded ? 'yes' : downloaded.length > 0 ? `${downloaded.length} of ${cities.length} cities` : 'no',
    credit,
  ]);
  const notes = ['Download and import one with: cicerone datasets NAME --workspace FILE'];
  return {
    json: { datasets, synthetic: false },
    text: [{ title: 'Public datasets', columns: ['Name', 'Downloaded', 'Credit'], rows, notes }],
  };
});

const get = perform<{ all?: boolean; cities?: string[] }>(
  async ({ call, options, args: [name] }) => {
    const report = await call('datasets.get', { name, cities: options.all ? 'all' : options.cities });
    const { json, text } = reportOutput(report);
    return {
      json,
      text: [...text, `Data: ${report.credit}. ${report.terms} The files are in ${report.folder}.`],
    };
  },
  { creates: true },
);

export function addDatasetsCommands(program: Command): void {
  engineCommand(program, 'datasets [name]', 'list the public datasets, or download and import one')
    .option('--all', 'all 62 parks, not only the 37 of our results')
    .option('--cities <names>', 'only these, separated by commas', (text) =>
      text.split(',').map((name) => name.trim()),
    )
    .action(function (this: Command, name?: string) {
      return (name ? get : list).call(this);
    });
}
