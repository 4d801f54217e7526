// An import's options as people type them, and as the words of the command that repeats it.
import type { ImportRequest, TableChoices } from './api/imports.ts';
import { UserError } from './errors.ts';

export function parseArea(text: string): NonNullable<ImportRequest['area']> {
  const bounds = text.split(',').map((part) => (part.trim() ? Number(part) : NaN));
  if (bounds.length !== 4 || bounds.some(Number.isNaN))
    throw new UserError('Write an area as south, west, north, east, in degrees.');
  return bounds as [number, number, number, number];
}

/** Whether `given` is the file's name, or the end of its path. */
export function namesFile(given: string, file: string): boolean {
  const [one, other] = [given, file].map((path) => `/${path.replaceAll('\\', '/')}`);
  return other.endsWith(one) || one.endsWith(other);
}

/** A file's own choices over those for all files. */
export function choicesFor(request: ImportRequest, file: string): TableChoices {
  const files = request.files ?? {};
  const own =
    files[
      Object.hasOwn(files, file) ? file : (Object.keys(files).find((given) => namesFile(given, file)) ?? '')
    ];
  return {
    map: { ...request.map, ...own?.map },
    columns: own?.columns ?? request.columns,
    headerLine: own?.headerLine ?? request.headerLine,
  };
}

function choiceWords({ map = {}, columns, headerLine }: TableChoices, prefix = ''): string[] {
  return [
    ...(headerLine === undefined ? [] : ['--header-line', prefix + (headerLine || 'none')]),
    ...(columns ? ['--columns', prefix + columns.join()] : []),
    ...Object.entries(map).flatMap(([field, names]) =>
      [names].flat().flatMap((name) => ['--map', `${prefix}${field}=${name}`]),
    ),
  ];
}

export function importWords(request: ImportRequest): string[] {
  const {
    paths,
    city,
    user,
    dateOrder,
    encoding,
    area,
    near = [],
    files = {},
    cityFromFile,
    namedInTags,
  } = request;
  const valued = [
    ['--city', city],
    ['--user', user],
    ['--date-order', dateOrder],
    ['--encoding', encoding],
    ['--area', area?.join()],
    ...near.map((name) => ['--near', name]),
  ].filter(([, value]) => value !== undefined) as string[][];
  return [
    'import',
    ...paths,
    ...valued.flat(),
    ...choiceWords(request),
    ...Object.entries(files).flatMap(([file, choices]) => choiceWords(choices, `${file}:`)),
    ...(cityFromFile ? ['--city-from-file'] : []),
    ...(namedInTags ? ['--named-in-tags'] : []),
  ];
}

export const COLUMNS_HINT = 'Name them in order, as in --columns user,time,lat,lon,poi.';
