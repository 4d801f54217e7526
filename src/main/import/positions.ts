// A row's position, and the signs that its latitude and longitude have changed places.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Position } from '../methods/math/geo.ts';
import type { ImportRow, ImportTable } from './formats/format.ts';
import { plainName } from './table/columns.ts';
import { parseDegrees } from './table/numbers.ts';
import { quoted } from './table/row.ts';

/** One cell: "48.85, 2.29", "48,85; 2,29", a list, or POINT(2.29 48.85). */
function pairIn(row: ImportRow, column: string): number[] | undefined {
  const text = row.text('position');
  const inner = text.replace(/^(point\s*)?[([]|[)\]]$/gi, '').trim();
  const parts =
    row.list('position') ??
    [/\s*;\s*/, /,\s+/, /\s+/, ','].map((mark) => inner.split(mark)).find((some) => some.length === 2);
  const pair = parts?.slice(0, 2).map((part) => (part ? parseDegrees(part) : NaN));
  if (pair?.length !== 2 || pair.some(Number.isNaN)) return undefined;
  const isLonFirst =
    /^point/i.test(text) ||
    /lo?ng?.*lat|经纬/i.test(column) ||
    (row.list('position') && /coordinates/i.test(column));
  return isLonFirst ? pair.reverse() : pair;
}

/** A column such as `location` may as well hold place names. */
export const hasPositions = (table: ImportTable): boolean =>
  table.has('lat') || table.has('lon') || table.sample.some((row) => row.isSound && pairIn(row, ''));

/** EXIF keeps a coordinate unsigned, and its side in a field such as GPSLatitudeRef. */
function coordinateReader(table: ImportTable, field: 'lat' | 'lon'): (row: ImportRow) => number | undefined {
  const name = `${plainName(table.header[table.columns[field]] ?? field)}ref`;
  const side = table.header.findIndex((each) => plainName(each) === name);
  if (side < 0) return (row) => row.degrees(field);
  return (row) => {
    const degrees = row.degrees(field);
    return degrees && /^\s*[SW]/i.test(row.cells[side] ?? '') ? -Math.abs(degrees) : degrees;
  };
}

/** Reads the position as written, before any check of its range. */
export function positionReader(table: ImportTable): (row: ImportRow) => Position | undefined {
  if (!table.has('lat') && hasPositions(table)) {
    return (row) => {
      if (!row.text('position')) return undefined;
      const [lat, lon] =
        pairIn(row, table.header[table.columns.position]) ??
        row.fail(`${quoted(row.text('position'))} is not a position`);
      return { lat, lon };
    };
  }
  const [latIn, lonIn] = [coordinateReader(table, 'lat'), coordinateReader(table, 'lon')];
  return (row) => {
    const lat = latIn(row);
    const lon = lonIn(row);
    if (lat !== undefined && lon !== undefined) return { lat, lon };
    return lat === lon
      ? undefined
      : row.fail(`it has a ${lat === undefined ? 'longitude but no latitude' : 'latitude but no longitude'}`);
  };
}

export function checkRange(row: Pick<ImportRow, 'fail'>, { lat, lon }: Position): void {
  if (Math.abs(lat) > 90)
    row.fail(
      `latitude ${lat} is out of range${Math.abs(lat) <= 180 && Math.abs(lon) <= 90 ? ', as if swapped with the longitude' : ''}`,
    );
  if (Math.abs(lon) > 180) row.fail(`longitude ${lon} is out of range`);
}

export type SwapTest = (position: Position) => boolean;

/** As powers of two: half a million people, and 16 times as many. */
const [POPULOUS, FAR_MORE] = [19, 4];

/** Whether a position is impossible or lies where few live, while its mirror image lies where many do. */
export function swapTest(populationFile: string): SwapTest {
  const grid = gunzipSync(readFileSync(populationFile));
  const people = (lat: number, lon: number): number =>
    grid[Math.floor(lat + 90) * 360 + Math.floor(lon + 180)];
  return ({ lat, lon }) => {
    if (Math.abs(lon) >= 90 || Math.abs(lat) > 180) return false;
    return Math.abs(lat) > 90 || people(lon, lat) >= Math.max(POPULOUS, people(lat, lon) + FAR_MORE);
  };
}
