// Runs side by side: the settings in which they differ, then the numbers of their figures and tables.
import type { Run } from '../../../../shared/api/runs.ts';
import type { Cell, Figure, Table } from '../../../../shared/figure.ts';
import type { Axis } from '../../../../shared/parameters/text.ts';
import { withSource, type Provenance } from '../../../../shared/provenance.ts';
import { asTable } from '../../../export/figure/as-table.ts';
import { provenanceOfRun } from './stored.ts';

export function settingsOf({
  call,
  input,
  corpusHash,
  casesHash,
  appVersion,
  versions,
}: Provenance): Map<string, Cell> {
  const { params, axes = [], ...options } = input as Provenance['input'] & { axes?: Axis[] };
  const varied = Object.fromEntries(
    axes.map(({ name, values }, at) => [`axis ${at + 1}`, `${name}=${values}`]),
  );
  const settings = {
    experiment: call,
    corpus: corpusHash,
    ...(casesHash && { 'test cases': casesHash }),
    version: appVersion,
    ...Object.fromEntries(Object.entries(versions).map(([name, version]) => [`version of ${name}`, version])),
    ...options,
    ...varied,
    ...params,
  };
  return new Map(
    Object.entries(settings).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]),
  );
}

/** Each number under a name made of its row and column. */
function numbersOf(item: Figure | Table): [string, Cell][] {
  const { columns, rows } = asTable(item);
  if ('kind' in item)
    return rows.map(([series, x, y]) => [`${series} · ${columns[1]} ${x} · ${columns[2]}`, y]);
  return rows.flatMap((row) => {
    const labels = row.slice(
      0,
      Math.max(
        1,
        row.findIndex((cell) => typeof cell !== 'string'),
      ),
    );
    return row.flatMap((cell, at): [string, Cell][] =>
      at >= labels.length && typeof cell === 'number' ? [[[...labels, columns[at]].join(' · '), cell]] : [],
    );
  });
}

/** Titles vary with the result, so an item goes by its place, and is named only where a name alone would be ambiguous. */
function numbersByName(runs: Run[]): Map<string, Cell>[] {
  const items = runs.map(({ shown }) => shown.map(numbersOf));
  const places = Map.groupBy(
    items.flatMap((own) => own.flatMap((numbers, at) => numbers.map(([name]) => ({ name, at })))),
    ({ name }) => name,
  );
  const isAmbiguous = (name: string): boolean => new Set(places.get(name)!.map(({ at }) => at)).size > 1;
  const heading = (at: number): string => {
    const titles = new Set(runs.flatMap(({ shown }) => shown[at]?.title ?? []));
    return [...titles].join(' / ');
  };
  return items.map(
    (own) =>
      new Map(
        own.flatMap((numbers, at) =>
          numbers.map(([name, value]) => [isAmbiguous(name) ? `${heading(at)} · ${name}` : name, value]),
        ),
      ),
  );
}

function sideBySide(runs: Map<string, Cell>[]): [string, ...Cell[]][] {
  const names = new Set(runs.flatMap((values) => [...values.keys()]));
  return [...names].map((name) => [name, ...runs.map((values) => values.get(name) ?? null)]);
}

export function compareRuns(runs: Run[]): Table[] {
  const headings = runs.map(({ id, name }) => `${id}: ${name}`);
  const settings = sideBySide(runs.map(settingsOf)).filter(([, ...values]) => new Set(values).size > 1);
  const numbers = sideBySide(numbersByName(runs)).filter(
    ([, ...values]) => values.filter((value) => value !== null).length > 1,
  );
  const change = ([, first, ...others]: Cell[]): Cell => {
    const last = others.at(-1);
    return typeof first === 'number' && typeof last === 'number' ? last - first : null;
  };
  const tables: Table[] = [
    {
      title: 'Settings that differ',
      columns: ['Setting', ...headings],
      rows: settings,
      notes: settings.length === 0 ? ['None: they have the same settings, corpus and version.'] : [],
    },
    {
      title: 'Results side by side',
      columns: ['Value', ...headings, 'Last less first'],
      rows: numbers.map((row) => [...row, change(row)]),
      notes: numbers.length === 0 ? ['These runs have no value in common.'] : [],
    },
  ];
  return tables.map((table) =>
    runs.reduce(
      (sourced, run) =>
        withSource(
          sourced,
          { ...provenanceOfRun(run), label: `Run ${run.id}` },
          table === tables[1] ? (run.shown[0]?.notes ?? []) : run.dataNotes,
        ),
      { ...table, standalone: true } as Table,
    ),
  );
}
