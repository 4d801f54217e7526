// Dates and times as seconds since 1970. A time with no zone is taken as UTC, which keeps its clock time.

export type DateOrder = 'dmy' | 'mdy';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const CLOCK =
  /(?:T|,?\s+(?:at\s+)?)(\d{1,2})[:.](\d\d)(?:[:.](\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(Z|UTC|GMT)?\s*(?:([-+])(\d\d):?(\d\d)?)?(?=( \d{4})?$)/i;
const YEAR_FIRST = /^(\d{4})(?:[-/.:]|\s*年\s*)(\d{1,2})(?:[-/.:]|\s*月\s*)(\d{1,2})\s*日?$/;
const YEAR_LAST = /^(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d\d)(?!\d)/;
const DAY_MONTH =
  /^(?<day>\d{1,2})(?:st|nd|rd|th|\.)?[-\s]+(?<month>[a-z]{3,9})[-.,\s]+(?<year>\d{4}|\d\d)$/i;
const MONTH_DAY = /^(?<month>[a-z]{3,9})[-.\s]+(?<day>\d{1,2})(?:st|nd|rd|th)?[-,\s]+(?<year>\d{4}|\d\d)$/i;
/** The commonest spellings, which need none of the others tried. Days past 28 are left to be checked. */
const ISO = /^[1-9]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])[ T]([01]\d|2[0-3]):[0-5]\d:[0-5]\dZ?$/;
const UNIX_TIME = /^\d{9,10}(\.0)?$/;
const SPREADSHEET_DAYS_TO_1970 = 25_569;

/** What a date such as 25/03/2011 says of the order: 'either' for 01/02/2011, nothing if order does not matter. */
export function orderShownBy(text: string): DateOrder | 'either' | undefined {
  const found = YEAR_LAST.exec(text);
  if (!found) return undefined;
  const [, first, mark, second] = found;
  if (Number(first) === Number(second)) return undefined;
  if (Number(second) > 12) return 'mdy';
  return Number(first) > 12 || mark === '.' ? 'dmy' : 'either';
}

const fullYear = (year: string): number =>
  Number(year) + (year.length > 2 ? 0 : Number(year) < 70 ? 2000 : 1900);

function dayOf(text: string, order: DateOrder): number[] | undefined {
  const yearFirst = YEAR_FIRST.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return yearFirst.slice(1).map(Number);
  const [whole, first, , second, year] = YEAR_LAST.exec(text) ?? [];
  if (whole === text)
    return [fullYear(year), ...(order === 'dmy' ? [second, first] : [first, second]).map(Number)];
  const dated = text.replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s+/i, '');
  const named = (DAY_MONTH.exec(dated) ?? MONTH_DAY.exec(dated))?.groups;
  return (
    named && [
      fullYear(named.year),
      MONTHS.indexOf(named.month.slice(0, 3).toLowerCase()) + 1,
      Number(named.day),
    ]
  );
}

/** Gives 20110325143000, and the 下午 02:30:00 of Chinese Windows, the usual form. */
const respelt = (text: string): string =>
  text
    .replace(
      /^((?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01]))[T_ ]?(\d\d)(\d\d)(\d\d)?(?=Z?$)/,
      (_, day, hour, minute, second = '00') => `${day} ${hour}:${minute}:${second}`,
    )
    .replace(/\s*([上下])午\s*([\d:]+)$/, (_, half, clock) => ` ${clock} ${half === '上' ? 'am' : 'pm'}`);

/** NaN unless the text is a real date. */
export function parseTime(written: string, order: DateOrder = 'dmy'): number {
  if (UNIX_TIME.test(written)) return Number(written);
  if (ISO.test(written)) {
    const two = (at: number): number => 10 * written.charCodeAt(at) + written.charCodeAt(at + 1) - 11 * 48;
    return Date.UTC(100 * two(0) + two(2), two(5) - 1, two(8), two(11), two(14), two(17)) / 1000;
  }
  if (written.length > 64) return NaN;
  const text = written.length > 11 ? respelt(written) : written;
  const count = Number(text);
  // A spreadsheet has rounded it.
  if (text[1] === '.' && /^\d\.\d{0,7}E/i.test(text)) return NaN;
  // A month, such as 201103, would pass for the first days of 1970.
  if (text.length === 6 && /^(19|20)\d\d(0[1-9]|1[0-2])$/.test(text)) return NaN;
  if (Number.isFinite(count) && !(text.length === 8 && /^(19|20)\d\d[01]/.test(text)))
    return timeOfCount(count);
  const [clock = '', hour = '0', minute = 0, second = 0, half, , sign, zoneHours = 0, zoneMinutes = 0] =
    CLOCK.exec(text) ?? [];
  const [year, month, day] = dayOf(text.replace(clock, ''), order) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || hours > 24 || Number(minute) > 59 || Number(second) > 60)
    return NaN;
  const zone = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return date.getTime() / 1000 + (hours * 60 + Number(minute) - zone) * 60 + Number(second);
}

/** A spreadsheet's days, from 1954 to 2064. */
const areDays = (count: number): boolean => count > 20_000 && count < 60_000;

/** The seconds by which a time says that it is ahead of UTC: 0 for UTC and for Unix time, nothing for a bare clock. */
export function statedOffset(written: string): number | undefined {
  if (UNIX_TIME.test(written)) return 0;
  if (!written || ISO.test(written)) return written.endsWith('Z') ? 0 : undefined;
  const text = written.length > 11 ? respelt(written) : written;
  const count = Number(text);
  if (Number.isFinite(count)) return areDays(count) || text.length === 8 ? undefined : 0;
  const [, , , , , utc, sign, hours, minutes = 0] = CLOCK.exec(text) ?? [];
  return sign ? (sign === '-' ? -60 : 60) * (60 * Number(hours) + Number(minutes)) + 0 : utc ? 0 : undefined;
}

/** A count from 1970 in seconds, or in thousandths or finer; or a spreadsheet's days. */
function timeOfCount(count: number): number {
  if (areDays(count)) return Math.round((count - SPREADSHEET_DAYS_TO_1970) * 86_400);
  let seconds = count;
  while (Math.abs(seconds) >= 1e11) seconds /= 1000;
  return Math.floor(seconds);
}
