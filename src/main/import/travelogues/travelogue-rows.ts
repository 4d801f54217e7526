// A row of a table, or a record of JSON, as a travelogue or as a route that is stated outright.
import { z } from 'zod';
import { monthAt } from '../../../shared/travel-context.ts';
import type { NewTravelogue } from '../../workspace/spot-input.ts';
import { ITEM_END } from '../table/grid.ts';
import { quoted, type Row } from '../table/row.ts';
import type { TravelogueField } from './columns.ts';
import { compose } from './compose.ts';
import { factsFromText, type Facts } from './context-text.ts';
import { companionsIn, daytimeIn, levelIn, monthIn, seasonIn } from './context-values.ts';
import { blocksOfCell, type Block } from './markup.ts';
import { itemsOf, jsonIn } from './cells.ts';
import type { Reading } from './reading.ts';

/** Identical texts longer than this are one travelogue. Shorter ones, and bare routes, may be different people's. */
const DISTINCTIVE_LENGTH = 200;
const MISSING = /^(n\/?a|nan|null|none|-|无)$/i;
const DAY_COLUMN = /(?:^|\.)(?:d|day|第) ?(\d+) ?天?$/i;
const BETWEEN_STOPS = /[|;；,，、>→\n]|[-=]+>| [-–—] |—+/;

export function factsOfFields(
  field: (name: TravelogueField) => string,
  monthOf: (name: TravelogueField) => number | undefined,
  reading: Reading,
): Facts {
  const read = <Value>(
    name: TravelogueField,
    parse: (value: string) => Value | undefined,
  ): Value | undefined => {
    const text = field(name);
    if (!text || MISSING.test(text)) return undefined;
    const value = parse(text);
    if (value === undefined) reading.remark(`Values of ${name} that were not understood`, quoted(text));
    return value;
  };
  return {
    author: read('author', String),
    level: read('level', levelIn),
    month: read('month', monthIn) ?? read('date', () => monthOf('date')),
    season: read('season', seasonIn),
    companions: read('companions', companionsIn),
    daytime: read('daytime', daytimeIn),
  };
}

const words = z.string().nullish();
const blockSchema = z.object({
  type: words, text: words, content: words, caption: words,
  photo: words, image: words, file: words, src: words, url: words,
});

/** An item of a list of blocks: a bare string, `{"text": …}` or `{"photo": …, "caption": …}`. */
function blocksOfItem(item: string, row: Row<TravelogueField>, bare: (item: string) => Block[]): Block[] {
  const block = item.startsWith('{') && blockSchema.safeParse(jsonIn(item)).data;
  if (!block) return bare(item);
  const text = block.text ?? block.content;
  const photo = block.photo ?? block.image ?? block.file ?? block.src ?? block.url;
  if (photo) return [{ photo, caption: block.caption ?? text ?? '' }];
  if (text == null) row.fail(`the block ${quoted(item)} has neither text nor a photo`);
  return /^(image|img|photo)$/i.test(block.type ?? '')
    ? [{ photo: text, caption: block.caption ?? '' }]
    : blocksOfCell(text);
}

function blocksOf(row: Row<TravelogueField>): Block[] {
  const body = row.text('blocks') ? 'blocks' : 'text';
  return [
    ...itemsOf(row, body).flatMap((item) => blocksOfItem(item, row, blocksOfCell)),
    ...itemsOf(row, 'photos', /[|;\n]/).flatMap((item) =>
      blocksOfItem(item, row, (photo) => [{ photo, caption: '' }]),
    ),
  ];
}

const stopsSchema = z.union([z.array(z.string()), z.string().transform((text) => text.split(BETWEEN_STOPS))]);
const daysSchema = z.union([
  z.array(z.string()).transform((stops) => [stops]),
  z.array(stopsSchema),
  z.record(z.string(), stopsSchema).transform((days) => Object.values(days)),
]);

/** The columns D1, D2, … of a table that gives each day its own, in order. */
export function dayColumns(header: string[]): number[] {
  const day = (column: number): number => Number(DAY_COLUMN.exec(header[column])?.[1]);
  return [...header.keys()].filter((column) => day(column) >= 0).sort((a, b) => day(a) - day(b));
}

function daysOf(row: Row<TravelogueField>, header: string[]): string[][] {
  const route = row.text('route');
  const listed = row.list('route')?.map((item) => (item.startsWith('[') ? jsonIn(item) : item));
  const stated = listed ?? (/^[[{]/.test(route) ? jsonIn(route) : route.split(BETWEEN_STOPS));
  const days = route
    ? (daysSchema.safeParse(stated).data ??
      row.fail(`the route ${quoted(route)} is not a list of stops or of days`))
    : dayColumns(header).map((column) =>
        (row.cells[column] ?? '').split(row.cells[column]?.includes(ITEM_END) ? ITEM_END : BETWEEN_STOPS),
      );
  return days
    .map((stops) => stops.map((stop) => stop.trim()).filter((stop) => stop && !MISSING.test(stop)))
    .filter((stops) => stops.length > 0);
}

export function travelogueOfRow(
  row: Row<TravelogueField>,
  table: { header: string[]; path: string; ordinal: number },
  reading: Reading,
): NewTravelogue {
  const monthOf = (name: TravelogueField): number | undefined => {
    const time = monthIn(row.text(name)) === undefined ? row.time(name) : undefined;
    return time === undefined ? monthIn(row.text(name)) : monthAt(time);
  };
  const days = daysOf(row, table.header);
  const blocks = blocksOf(row);
  if (days.length + blocks.length === 0) row.fail('it has no text, photos or route');
  const facts = factsOfFields((name) => row.text(name), monthOf, reading);
  const published = facts.month || facts.season ? undefined : monthOf('published');
  const { text, photos } = compose(blocks, table.path, reading);
  return {
    sourceId: row.text('id') || (text.length > DISTINCTIVE_LENGTH ? undefined : `row ${table.ordinal}`),
    title: row.text('title'),
    text,
    photos,
    days: days.length > 0 ? days : undefined,
    ...factsFromText(text, facts, published),
  };
}
