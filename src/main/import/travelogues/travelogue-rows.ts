// A row of a table, or a record of JSON, as a travelogue or as a route that is stated outright.
import { z } from 'zod';
import type { NewTravelogue } from '../../workspace/spot-input.ts';
import { columnMatcher } from '../table/columns.ts';
import { isMissing, quoted, type Row } from '../table/row.ts';
import { checkedName, structureIn } from './cells.ts';
import { TRAVELOGUE_COLUMNS, type TravelogueField } from './columns.ts';
import { compose } from './compose.ts';
import { factsFromText, type Facts } from './context-text.ts';
import { companionsIn, daytimeIn, levelIn, monthIn, monthOfTime, seasonIn } from './context-values.ts';
import { blocksOfCell, type Block } from './markup.ts';
import type { Reading } from './reading.ts';
import { dayColumns, daysIn } from './stated-route.ts';

type TravelogueRow = Row<TravelogueField>;

/** Identical texts longer than this are one travelogue. Shorter ones, and bare routes, may be different people's. */
const DISTINCTIVE_LENGTH = 200;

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
    if (!text || isMissing(text)) return undefined;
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
  type: words,
  text: words,
  content: words,
  caption: words,
  photo: words,
  image: words,
  file: words,
  src: words,
  url: words,
});

/** A list's item is a bare string, `{"text": …}`, `{"photo": …, "caption": …}` or `{"type": "image", "content": …}`. */
function blocksIn(value: unknown, row: TravelogueRow, bare: (text: string) => Block[]): Block[] {
  return [value].flat().flatMap((item): Block[] => {
    if (typeof item === 'string') return isMissing(item) || !item ? [] : bare(item);
    const block = blockSchema.safeParse(item).data ?? {};
    const text = block.text ?? block.content;
    const photo = block.photo ?? block.image ?? block.file ?? block.src ?? block.url;
    if (photo) return [{ photo, caption: block.caption ?? text ?? '' }];
    if (text == null) row.fail(`the block ${quoted(JSON.stringify(item))} has neither text nor a photo`);
    return /^(image|img|photo)$/i.test(block.type ?? '')
      ? [{ photo: text, caption: block.caption ?? '' }]
      : blocksOfCell(text);
  });
}

const photoBlocks = (list: string): Block[] =>
  list
    .split(/[|;\n]|(?<=\.(?:jpe?g|png|webp)),/i)
    .filter((photo) => photo.trim())
    .map((photo) => ({ photo: photo.trim(), caption: '' }));

const findNested = columnMatcher(TRAVELOGUE_COLUMNS);

/** Columns flatten a record's lists and lose their order, so these fields come from the record itself. */
function nestedValues(row: TravelogueRow): (field: TravelogueField) => unknown {
  const record = row.isSound ? (row.record ?? {}) : {};
  const [places, values] = [findNested(Object.keys(record)), Object.values(record)];
  return (field) =>
    (typeof values[places[field]] === 'object' && values[places[field]]) || structureIn(row.text(field));
}

/** Gives a function from each row in turn to its travelogue. */
export function travelogueRowReader(
  header: string[],
  path: string,
  reading: Reading,
): (row: TravelogueRow) => NewTravelogue {
  let ordinal = 0;
  return (row) => {
    ordinal++;
    // A list under such a name belongs to the photos, as in photos.title.
    const field = (name: TravelogueField): string =>
      name !== 'companions' && row.list(name) ? '' : row.text(name);
    const monthOf = (name: TravelogueField): number | undefined => {
      const written = field(name);
      return monthIn(written) ?? (written ? monthOfTime(row.time(name)) : undefined);
    };
    const nested = nestedValues(row);
    const stated =
      nested('route') || Object.fromEntries(dayColumns(header).map((at, day) => [day, row.cells[at] ?? '']));
    const days =
      daysIn(stated) ?? row.fail(`the route ${quoted(row.text('route'))} is not a list of stops or of days`);
    const body = nested('blocks') || nested('text');
    const blocks = [...blocksIn(body, row, blocksOfCell), ...blocksIn(nested('photos'), row, photoBlocks)];
    if (days.length + blocks.length === 0) row.fail('it has no text, photos or route');
    if (days.flat().length === 1) reading.remark('Routes of one stop (">" parts stops)', quoted(days[0][0]));
    const facts = factsOfFields(field, monthOf, reading);
    const published = facts.month || facts.season ? undefined : monthOf('published');
    const { text, photos } = compose(blocks, path, reading);
    return {
      sourceId: field('id') || (text.length > DISTINCTIVE_LENGTH ? undefined : `row ${ordinal}`),
      title: field('title'),
      text,
      photos,
      days: days.length > 0 ? days.map((day) => day.map((stop) => checkedName(stop, row))) : undefined,
      ...factsFromText(text && `${field('title')}\n${text}`, facts, published),
    };
  };
}
