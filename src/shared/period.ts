// A year, a month or a day, as people type it: 2012, 2012-06, 2012/6/30.

/** Its first second and the first after it, or undefined if the calendar has no such time. */
export function parsePeriod(text: string): { start: number; end: number } | undefined {
  const found = /^(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?$/.exec(text.trim());
  if (!found) return undefined;
  const parts = found.slice(1).filter(Boolean).map(Number);
  const dateOf = ([year, month = 1, day = 1]: number[]): Date => new Date(Date.UTC(year, month - 1, day));
  const start = dateOf(parts);
  if (start.getUTCMonth() + 1 !== (parts[1] ?? 1)) return undefined;
  return { start: start.getTime() / 1000, end: dateOf(parts.with(-1, parts.at(-1)! + 1)).getTime() / 1000 };
}
