// A route as tables give it: "A > B > C", a list, days as {"D1": […], "D2": […]}, or a column for each day.
import { z } from 'zod';
import { ITEM_END } from '../table/grid.ts';
import { isMissing } from '../table/row.ts';

const DAY_COLUMN = /^(?:d|day|第)[ _]?(\d+) ?天?$/i;
/** Commas and bare hyphens part the stops only where nothing else does, since names hold them too. */
const SEPARATORS = [
  ITEM_END,
  /[-=]{0,3}[>＞]|[→⇒⟶➔➜➡|;；\n]\uFE0F?/,
  / [-–]{1,2} |—+/,
  /[,，、]/,
  /(?<=\p{sc=Han})[-–－~～]{1,2}(?=\p{sc=Han})/u,
];
/** As in "D1: Gate > Tower; Day 2: Bridge". */
const DAY_LABEL = /(?:^|[\s|;；,，])(?:d|day|第) ?\d+ ?天? ?[:：]/i;

const dayOf = (name: string): number => Number(DAY_COLUMN.exec(name)?.[1]);
/** Names that are not numbered days keep their order. */
const byDay = (first: string, second: string): number => dayOf(first) - dayOf(second) || 0;

function stopsIn(text: string): string[] {
  return SEPARATORS.map((separator) => text.split(separator)).find((stops) => stops.length > 1) ?? [text];
}

const written = z.string().regex(/^(?![[{])/);
const stops = z.union([z.array(z.string()), written.transform(stopsIn)]);
const routeSchema = z.union([
  written.transform((text) => text.split(DAY_LABEL).map(stopsIn)),
  stops.transform((day) => [day]),
  z.array(stops),
  z.record(z.string(), stops).transform((days) =>
    Object.keys(days)
      .sort(byDay)
      .map((day) => days[day]),
  ),
]);

/** The columns D1, D2, … in order. */
export function dayColumns(header: string[]): number[] {
  return [...header.keys()]
    .filter((column) => dayOf(header[column]) >= 0)
    .sort((a, b) => byDay(header[a], header[b]));
}

/** The stops day by day, or nothing if the value is not a route. */
export function daysIn(route: unknown): string[][] | undefined {
  return routeSchema
    .safeParse(route)
    .data?.map((day) => day.map((stop) => stop.trim()).filter((stop) => stop && !isMissing(stop)))
    .filter((day) => day.length > 0);
}
