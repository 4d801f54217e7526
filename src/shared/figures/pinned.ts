// A result drawn over an earlier one. What shows both says what each rests on.
import type { Figure, Table } from '../figure.ts';
import { describeChanges, provenanceOf, withSource } from '../provenance.ts';
import type { Params } from '../parameters/index.ts';

export interface Pinned<Result> {
  result: Result;
  params: Params;
}

/** `earlier` is the same item of the pinned result, and `result` the one that `item` shows. */
function withPin<Item extends Figure | Table>(
  item: Item,
  earlier: Item,
  pinned: Pinned<unknown>,
  result: unknown,
): Item {
  const [then, now] = [pinned.result, result].map(provenanceOf);
  const differing = [
    ...earlier.notes.filter((note) => !item.notes.includes(note)),
    ...(then && now && then.corpusHash !== now.corpusHash ? ['The corpus has changed since.'] : []),
  ];
  const settings = describeChanges(pinned.params).replace(/^defaults$/, 'the defaults');
  const noted = { ...item, notes: [...item.notes, `Pinned at ${settings}.`] };
  // A pin of format 1 has only its notes.
  return then
    ? withSource(noted, { ...then, label: 'Pinned' }, differing)
    : { ...noted, notes: [...noted.notes, ...differing.map((note) => `Pinned: ${note}`)] };
}

/** Adds the series of the pinned result's like figure, dotted, if it has one. */
export function overPinned<Result>(
  figure: Figure,
  result: Result,
  pinned: Pinned<Result> | undefined,
  figuresOf: (result: Result) => Figure[],
): Figure {
  const match =
    pinned &&
    figuresOf(pinned.result).find(({ kind, title }) => kind === figure.kind && title === figure.title);
  if (!match || match.kind === 'heatmap' || figure.kind === 'heatmap') return figure;
  const earlier = match.series.map(({ name, colour, x, y }) => ({
    name: `${name}, pinned`,
    colour: `${colour}80`,
    x,
    y,
    dashed: true,
  }));
  return withPin({ ...figure, series: [...figure.series, ...earlier] }, match, pinned, result);
}

/** The result's table, with the pinned result's rows below its own. */
export function abovePinned<Result>(
  result: Result,
  pinned: Pinned<Result> | undefined,
  tableOf: (result: Result) => Table,
): Table {
  const table = tableOf(result);
  if (!pinned) return table;
  const earlier = tableOf(pinned.result);
  const rows = earlier.rows.map((row) => [
    `${row[0]}, pinned`,
    ...table.columns.slice(1).map((column) => row[earlier.columns.indexOf(column)] ?? null),
  ]);
  return withPin({ ...table, rows: [...table.rows, ...rows] }, earlier, pinned, result);
}
