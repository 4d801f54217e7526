import { Option, type Command } from 'commander';
import type { Edited, ImportPreview, ImportReport, ImportRequest } from '../../../shared/api/imports.ts';
import type { Caller } from '../../../shared/api/index.ts';
import {
  citiesTable,
  describeEdit,
  filesTable,
  importsTable,
  layoutSentence,
  notesTable,
  reportSentence,
} from '../../../shared/figures/imports.ts';
import { parseArea, COLUMNS_HINT } from '../../../shared/import-options.ts';
import { counted } from '../../../shared/wording.ts';
import {
  encodingOption,
  collect,
  commandGroup,
  engineCommand,
  perform,
  wholeNumber,
  type Output,
} from '../command.ts';
import { tableChoices, type TableOptions } from '../table-options.ts';

const LINES_SHOWN = 15;

export function reportOutput(report: ImportReport): Output {
  const { id, files, notes, cities } = report;
  const more =
    notes.length > LINES_SHOWN ? [`Save them all with: cicerone imports report ${id} --out FILE.csv`] : [];
  const names = cities.slice(0, 40).map(({ name }) => name.replaceAll(/\p{Cc}/gu, ' '));
  return {
    json: report,
    text: [
      ...(files.length <= LINES_SHOWN ? [filesTable(report)] : []),
      ...(notes.length > 0 ? [{ ...notesTable(notes.slice(0, LINES_SHOWN)), notes: more }] : []),
      ...(names.length > 0
        ? [`Cities: ${names.join('; ')}${cities.length > names.length ? '; …' : ''}`]
        : []),
      reportSentence(report),
    ],
  };
}

const previewOutput = (preview: ImportPreview): Output => ({
  json: preview,
  text: preview.groups.map(({ files, format, mapping, problem, read, encoding, headerLine, skipped }) => ({
    title: `${files[0]}${files.length > 1 ? ` and ${counted(files.length - 1, 'other')}` : ''}: ${format}`,
    ...read,
    notes: [
      Object.entries(mapping)
        .map((pair) => pair.join('='))
        .join(', '),
      layoutSentence({ encoding, headerLine, skipped }),
      problem ?? '',
      problem && headerLine === 0 ? COLUMNS_HINT : '',
    ].filter(Boolean),
  })),
});

function addImport(program: Command): void {
  type Options = Omit<ImportRequest, 'paths' | keyof TableOptions> &
    TableOptions & { report?: string; preview?: boolean };
  const requestOf = (paths: string[], options: Options): ImportRequest => {
    const { city, cityFromFile, user, dateOrder, encoding, area, near, namedInTags } = options;
    return {
      paths,
      city,
      cityFromFile,
      user,
      dateOrder,
      encoding,
      area,
      near,
      namedInTags,
      ...tableChoices(options),
    };
  };
  const run = perform<Options>(
    async ({ call, options, args }) => {
      const report = await call('imports.run', requestOf(args, options));
      // The import stands even if its report cannot be written.
      if (options.report)
        await call('imports.saveReport', { id: report.id, file: options.report }).catch((error: Error) => {
          console.error(`error: ${error.message}`);
          process.exitCode = 1;
        });
      return reportOutput(report);
    },
    { creates: true },
  );
  const preview = perform<Options>(async ({ call, options, args }) => {
    const { json, text } = previewOutput(await call('imports.preview', requestOf(args, options)));
    return { json: { ...json, synthetic: false }, text };
  });
  engineCommand(program, 'import <paths...>', 'import photo tables, photo folders, visit logs and POI lists')
    .option('--city <name>', "every photo's city (default: a column, or found from the positions)")
    .option('--city-from-file', "take each file's name as its city")
    .option('--user <name>', 'whose photos they are, where the files do not say')
    .option(
      '--map <[file:]field=column>',
      'read a field from this column, or from none; may be repeated',
      collect,
    )
    .option(
      '--columns <[file:]fields>',
      'the columns of a file with no header, as in user,time,-,lat,lon,poi',
      collect,
    )
    .option(
      '--header-line <[file:]line>',
      'the line that names the columns, or none (default: found)',
      collect,
    )
    .addOption(new Option('--date-order <order>', 'for dates such as 01/02/2011').choices(['dmy', 'mdy']))
    .addOption(encodingOption())
    .option('--area <south,west,north,east>', 'keep only the photos in this area', parseArea)
    .option('--near <city>', 'keep only the photos within 0.5° of this city; may be repeated', collect)
    .option('--named-in-tags', "keep only the photos whose tags contain their city's name")
    .option('--report <file>', 'save the full report as CSV')
    .option('--preview', 'show how the first rows would be read, and import nothing')
    .action(function (this: Command) {
      if (!this.opts().preview) return run.call(this);
      // A preview needs no workspace, and must not make one.
      return preview.call(this.setOptionValue('workspace', undefined));
    });
}

function addHistory(program: Command): void {
  const imports = commandGroup(program, 'imports', 'list past imports, show their reports, or undo one');
  engineCommand(imports, 'list', 'list the imports').action(
    perform(async ({ call }) => {
      const all = await call('imports.list', {});
      return { json: { imports: all }, text: [importsTable(all)] };
    }),
  );
  engineCommand(imports, 'report', "show an import's report")
    .argument('<id>', 'as `imports list` gives it', wholeNumber)
    .option('--out <file>', 'save it in full as CSV')
    .action(
      perform<{ out?: string }>(async ({ call, options, args }) => {
        const id = Number(args[0]);
        if (options.out) await call('imports.saveReport', { id, file: options.out });
        return reportOutput(await call('imports.report', { id }));
      }),
    );
  engineCommand(imports, 'undo', 'remove all that an import added, and the saved work that quotes it')
    .argument('<id>', 'as `imports list` gives it', wholeNumber)
    .action(
      perform(async ({ call, args }) => {
        const edited = await call('imports.undo', { id: Number(args[0]) });
        return {
          json: { undone: Number(args[0]), ...edited },
          text: [`Import ${args[0]} is undone.`, ...describeEdit(edited)],
        };
      }),
    );
}

function addCities(program: Command): void {
  const group = commandGroup(program, 'cities', 'list, rename, merge or remove cities');
  const add = (
    usage: string,
    description: string,
    change?: (call: Caller, args: string[]) => Promise<Edited>,
  ): Command =>
    engineCommand(group, usage, description).action(
      perform(async ({ call, args }) => {
        const edited = await change?.(call, args);
        const cities = await call('imports.cities', {});
        return {
          json: { cities, ...edited },
          text: [citiesTable(cities), ...(edited ? describeEdit(edited) : [])],
        };
      }),
    );
  add('list', 'list the cities');
  add('rename <city> <name>', 'rename a city', (call, [city, to]) =>
    call('imports.renameCity', { city, to }),
  );
  add('merge <city> <into>', "move a city's photos into another", (call, [city, into]) =>
    call('imports.mergeCity', { city, into }),
  );
  add('remove <city>', 'remove a city, its photos and the saved work that quotes them', (call, [city]) =>
    call('imports.removeCity', { city }),
  );
}

export function addImportsCommands(program: Command): void {
  addImport(program);
  addHistory(program);
  addCities(program);
}
