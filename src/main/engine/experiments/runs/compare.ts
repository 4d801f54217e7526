// Runs side by side: the settings in which they differ, then the numbers of their figures and tables.
import type { Provenance, Run } from '../../../../shared/api/runs.ts';
import type { Cell, Figure, Table } from '../../../../shared/figure.ts';
import type { Axis } from '../../../../shared/parameters/text.ts';
import { asTable } from '../../../export/figure/as-table.ts';

export function settingsOf({ call, input, corpusHash, appVersion }: Provenance): Map<string, Cell> {
  // Whether a draft was shown on the way makes no difference to the result.
  const { params, axes = [], draft: _draft, ...options } = input as Provenance['input'] & { axes?: Axis[] };
  const varied = Object.fromEntries(
    axes.map(({ name, values }, at) => [`axis ${at + 1}`, `${name}=${values}`]),
  );
  const settings = {
    experiment: call,
    corpus: corpusHash,
    version: appVersion,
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

function sideBySide(runs: Map<string, Cell>[]): [string, ...Cell[]][] {
  const names = new Set(runs.flatMap((values) => [...values.keys()]));
  return [...names].map((name) => [name, ...runs.map((values) => values.get(name) ?? null)]);
}

export function compareRuns(runs: Run[]): Table[] {
  const headings = runs.map(({ id, name }) => `${id}: ${name}`);
  const settings = sideBySide(runs.map(settingsOf)).filter(([, ...values]) => new Set(values).size > 1);
  const numbers = sideBySide(runs.map(({ shown }) => new Map(shown.flatMap(numbersOf)))).filter(
    ([, ...values]) => values.filter((value) => value !== null).length > 1,
  );
  const change = ([, first, ...others]: Cell[]): Cell => {
    const last = others.at(-1);
    return typeof first === 'number' && typeof last === 'number' ? last - first : null;
  };
  const notes = runs.flatMap(({ id, shown }) =>
    shown[0]?.notes.length ? [`Run ${id}: ${shown[0].notes.join(' ')}`] : [],
  );
  return [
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
      notes: numbers.length === 0 ? ['These runs have no value in common.'] : notes,
    },
  ];
}
