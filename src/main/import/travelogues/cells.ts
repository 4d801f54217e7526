// Cells that hold more than one value.
import type { Row } from '../table/row.ts';

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The items of a list, of JSON in a cell, or of a text cut at `separator`. Objects come as their JSON. */
export function itemsOf<Field extends string>(row: Row<Field>, field: Field, separator?: RegExp): string[] {
  const text = row.text(field);
  const json = row.list(field) ?? (text.startsWith('[') ? jsonIn(text) : undefined);
  const items = Array.isArray(json) ? json : separator ? text.split(separator) : [text];
  return items.map((item) => (typeof item === 'string' ? item.trim() : JSON.stringify(item))).filter(Boolean);
}

/** Nothing for (0, 0), which sources write for "unknown". */
export function positionOf(row: Row<'lat' | 'lon'>): { lat?: number; lon?: number } {
  const [lat, lon] = [row.degrees('lat'), row.degrees('lon')];
  if (lat === undefined || lon === undefined || (lat === 0 && lon === 0)) return {};
  if (Math.abs(lat) > 90 || Math.abs(lon) > 180)
    row.fail(`(${lat}, ${lon}) is not a latitude and a longitude`);
  return { lat, lon };
}
