// An import's options as people type them, and as the words of the command that repeats it.
import type { ImportRequest } from './api/imports.ts';
import { UserError } from './errors.ts';

export function parseArea(text: string): NonNullable<ImportRequest['area']> {
  const bounds = text.split(',').map((part) => (part.trim() ? Number(part) : NaN));
  if (bounds.length !== 4 || bounds.some(Number.isNaN))
    throw new UserError('Write an area as south, west, north, east, in degrees.');
  return bounds as [number, number, number, number];
}

export function importWords({
  paths,
  city,
  user,
  dateOrder,
  encoding,
  area,
  near = [],
  map = {},
  cityFromFile,
  namedInTags,
}: ImportRequest): string[] {
  const valued = [
    ['--city', city],
    ['--user', user],
    ['--date-order', dateOrder],
    ['--encoding', encoding],
    ['--area', area?.join()],
    ...near.map((name) => ['--near', name]),
    ...Object.entries(map).map((pair) => ['--map', pair.join('=')]),
  ].filter(([, value]) => value !== undefined) as string[][];
  return [
    'import',
    ...paths,
    ...valued.flat(),
    ...(cityFromFile ? ['--city-from-file'] : []),
    ...(namedInTags ? ['--named-in-tags'] : []),
  ];
}
