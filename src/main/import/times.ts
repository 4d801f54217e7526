// When a row's photo or visit was: from which columns, by which clock, and whether it is only the upload.
import type { ImportField } from '../../shared/import-fields.ts';
import type { Position } from '../methods/math/geo.ts';
import type { PhotoRecord } from '../workspace/photo-block.ts';
import type { ImportRow, ImportTable } from './formats/format.ts';
import { plainName } from './table/columns.ts';
import { parseTime, statedOffset } from './table/dates.ts';
import { isMissing, quoted } from './table/row.ts';
import { offsetAtPlace, offsetInZone } from './time-zones.ts';

export type Moment = Pick<PhotoRecord, 'time' | 'utcOffset' | 'isUploadTime'>;

const DAY = 86_400;
const PARTS = ['year', 'month', 'day', 'hour', 'minute', 'second'];
const PART = /^(.*?)(year|month|day|hour|min(?:ute)?|sec(?:ond)?)(.*)$/;
const UPLOADED = /upload|posted/;

/** The columns of a date that is split into year, month, day and so on. The date taken comes first. */
function partColumns(header: string[]): { columns: number[]; isUpload: boolean } | undefined {
  const sets = new Map<string, number[]>();
  header.forEach((name, column) => {
    const [, before, part, after] = PART.exec(plainName(name)) ?? [];
    if (!part) return;
    const columns = sets.get(before + after) ?? PARTS.map(() => -1);
    sets.set(
      before + after,
      columns.with(
        PARTS.findIndex((each) => each.startsWith(part)),
        column,
      ),
    );
  });
  return [...sets]
    .filter(([, columns]) => columns.slice(0, 3).every((column) => column >= 0))
    .map(([name, columns]) => ({ columns, isUpload: UPLOADED.test(name) }))
    .sort((a, b) => Number(a.isUpload) - Number(b.isUpload))[0];
}

function timeOfParts(row: ImportRow, columns: number[]): number | undefined {
  const [year, month, day, ...clock] = columns.map((column) => {
    const text = row.cells[column]?.trim().replace(/\.0+$/, '') ?? '';
    return isMissing(text) ? '' : text;
  });
  if (!year || !month || !day) return undefined;
  const date = /^\d+$/.test(month) ? `${year}-${month}-${day}` : `${day} ${month} ${year}`;
  const text = `${date} ${clock.map((part) => part.padStart(2, '0')).join(':')}`;
  const time = parseTime(text);
  return Number.isNaN(time) ? row.fail(`${quoted(text)} is not a date`) : time;
}

/** 14.30, 14h30 and 1430 are typed for 14:30. A spreadsheet gives a bare time of day a date in 1899. */
const asClock = (text: string): string =>
  text.replace(/^([1-9]|[01]\d|2[0-3])[.h]?([0-5]\d)$/, '$1:$2').replace(/^1899-12-3\dT/, '');

const isClock = (text: string): boolean => text !== '' && /^([上下]午\s*)?\d\d?:\d\d/.test(asClock(text));

/** A column of offsets may hold +09:00, +0900, hours, minutes or seconds. */
function offsetIn(row: ImportRow): number | undefined {
  const text = row.value('offset');
  if (!text) return undefined;
  if (/^[-+]\d\d:\d\d$|^[-+][01]\d[034][05]$/.test(text)) return statedOffset(`1970-01-01 00:00${text}`);
  const count = row.number('offset');
  return count && Math.round(count * (Math.abs(count) <= 14 ? 3600 : Math.abs(count) <= 14 * 60 ? 60 : 1));
}

/**
 * The sets of Lim and others, and of Chen and others, count each camera's clock as if it stood in Melbourne: in every
 * one of their cities the photos peak at 03:00 UTC.
 */
const zoneOfSet = ({ header }: ImportTable): string | undefined =>
  (header.includes('poiFreq') && header.includes('seqID')) ||
  (header.includes('poiDuration') && header.includes('trajLen'))
    ? 'Australia/Melbourne'
    : undefined;

/** Midnight sharp is a date with no time. */
const offsetOfUtc = (time: number, position?: Position): number | undefined =>
  position && time % DAY !== 0 ? offsetAtPlace(position, time) : undefined;

/** A time that was read from `text`, by the place's own clock. */
export function onLocalClock(time: number, text: string, position?: Position): number {
  const stated = statedOffset(text);
  return time + ((stated === 0 ? offsetOfUtc(time, position) : stated) ?? 0);
}

export type MomentReader = (row: ImportRow, position?: Position) => Moment;

/** A visit has no upload, so `ofVisits` takes any date for the visit's. */
export function momentReader(table: ImportTable, ofVisits = false): MomentReader {
  const nameOf = (field: ImportField): string => table.header[table.columns[field]] ?? '';
  const isDated = table.sample.some((row) => row.isSound && row.text('time') && !isClock(row.text('time')));
  const parts = isDated ? undefined : partColumns(table.header);
  const clockField = parts && !table.has('clock') ? 'time' : 'clock';
  const [namesUtc, namesLocal] = [/utc|gmt/i, /local/i].map((word) => word.test(nameOf('time')));
  const zone = zoneOfSet(table);
  // Flickr repeats the upload where a photo has no date of its own.
  const unknown = table.header.findIndex((name) => plainName(name).endsWith('takenunknown'));

  function placed(row: ImportRow, text: string, time: number, position?: Position): Moment {
    const stated = statedOffset(text) ?? (namesUtc ? 0 : undefined);
    if (stated !== 0) return { time, utcOffset: stated };
    if (namesLocal && !/^[\d.]+$/.test(text)) return { time };
    const utcOffset = zone
      ? offsetInZone(zone, time)
      : ((table.columns.offset >= 0 ? offsetIn(row) : undefined) ?? offsetOfUtc(time, position));
    return { time, utcOffset };
  }

  function taken(row: ImportRow, position?: Position): Moment | undefined {
    const time = parts ? timeOfParts(row, parts.columns) : row.time('time');
    const clock = time === undefined || time % DAY === 0 ? row.text(clockField) : '';
    if (isClock(clock) && time !== undefined) {
      const text = `1970-01-01 ${asClock(clock)}`;
      const seconds = parseTime(text);
      if (Number.isNaN(seconds)) row.fail(`${quoted(clock)} is not a time of day`);
      return placed(row, text, time + seconds, position);
    }
    // The column of times may repeat the date.
    if (clock.length > 8 && !isClock(clock) && !Number.isNaN(parseTime(clock)))
      return placed(row, clock, row.time(clockField)!, position);
    return time === undefined ? undefined : placed(row, parts ? '' : row.text('time'), time, position);
  }

  return (row, position) => {
    const moment =
      parts || table.columns.time >= 0 || table.columns.clock >= 0 ? taken(row, position) : undefined;
    if (moment)
      return parts?.isUpload || (unknown >= 0 && row.cells[unknown] === '1')
        ? { ...moment, isUploadTime: true }
        : moment;
    const time = row.time('uploaded');
    if (time === undefined) return {};
    if (ofVisits) return placed(row, row.text('uploaded'), time, position);
    // People upload from anywhere, so the place does not tell their clock.
    return { time, utcOffset: statedOffset(row.text('uploaded')) || undefined, isUploadTime: true };
  };
}

/** What a reader of the report should know of a table's dates. */
export function remarkOnDates(table: ImportTable, ofVisits: boolean): string | undefined {
  const { header, columns, sample, has } = table;
  if (has('time') || has('clock') || partColumns(header)?.isUpload === false) return undefined;
  const used = Object.values(columns);
  const looksDated = (name: string, column: number): boolean => {
    const cells = sample.slice(0, 20).flatMap(({ cells: row }) => row[column]?.trim() || []);
    const isDate = (cell: string): boolean =>
      /\d\D+\d.*\d\d|^1[0-7]\d{8}(\.0)?$/.test(cell) &&
      !/^-?\d{1,3}[.,]\d+$/.test(cell) &&
      !Number.isNaN(parseTime(cell));
    return cells.length > 0 && (cells.every(isDate) || /(^|[^a-z])(date|year|time)/i.test(name));
  };
  const unread = header.find(
    (name, column) => !used.includes(column) && !UPLOADED.test(name) && looksDated(name, column),
  );
  if (unread && !(ofVisits && has('uploaded')))
    return `its dates were not read: if the column ${quoted(unread)} holds them, map time to it`;
  return !ofVisits && (has('uploaded') || partColumns(header))
    ? 'its dates are those of upload, not those on which the photos were taken'
    : undefined;
}
