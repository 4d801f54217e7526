// A row of an album's manifest as a labelled photo, and a row of an attraction list as an attraction.
import { dirname, resolve } from 'node:path';
import type { NewAlbumPhoto, NewAttraction } from '../../workspace/spot-input.ts';
import { onLocalClock } from '../times.ts';
import { idIn } from '../ids.ts';
import type { Row } from '../table/row.ts';
import type { OpenTable } from '../table/table.ts';
import { checkedName, itemsOf, positionOf } from './cells.ts';
import type { AlbumField, AttractionField } from './columns.ts';
import { levelIn } from './context-values.ts';
import { fingerprintOf, NOT_AT_HAND, type Reading } from './reading.ts';

export function attractionOfRow(row: Row<AttractionField>): NewAttraction {
  return {
    name: checkedName(row.text('name') || row.fail('it has no name'), row),
    aliases: itemsOf(row, 'aliases', /[|;；,，、/\n]/).map((alias) => checkedName(alias, row)),
    ...positionOf(row),
  };
}

/** Gives a function from a row to its photo. */
export function albumRowReader(
  { name, header, columns, sample }: OpenTable<AlbumField>,
  path: string,
  reading: Reading,
): (row: Row<AlbumField>) => NewAlbumPhoto {
  const used = new Set(Object.values(columns));
  const isNumeric = (column: number): boolean =>
    sample.some(({ cells }) => cells[column]) &&
    sample.every(({ cells }) => /^\s*(-?\d[\d.,]*)?\s*$/.test(cells[column] ?? ''));
  const numeric = [...header.keys()].filter((column) => !used.has(column) && isNumeric(column));

  return (row) => {
    const labels = itemsOf(row, 'attraction', /\|/).map((label) => checkedName(label, row));
    if (labels.length === 0) row.fail('it has no label');
    const named = row.text('file').replaceAll('\\', '/');
    const sourceId =
      idIn(row, 'photoId', name) || idIn(row, 'id', name) || named || row.fail('it has no file and no id');
    const numbers = numeric.map((column) => [header[column].toLowerCase(), spareNumber(row, column)]);
    const [time, { lat, lon }] = [row.time('time'), positionOf(row)];
    const photo = {
      sourceId,
      text: [row.text('title'), row.text('tags'), row.text('description')].filter(Boolean).join('\n'),
      author: row.text('author') || undefined,
      level: levelIn(row.text('level')) ?? row.number('level'),
      rank: wholeNumber(row, 'rank'),
      time: time && onLocalClock(time, row.text('time'), lat === undefined ? undefined : { lat, lon: lon! }),
      lat,
      lon,
      numbers: Object.fromEntries(numbers.filter(([, value]) => value !== undefined)),
      relevant: wholeNumber(row, 'relevant'),
      diversityCluster: wholeNumber(row, 'diversityCluster'),
    };
    // On Windows, looking for //host/file would reach out to the network.
    const file = named && !named.startsWith('//') ? reading.image(resolve(dirname(path), named)) : undefined;
    if (named && !file) reading.remark(NOT_AT_HAND, named);
    return {
      ...photo,
      file,
      fingerprint: file && fingerprintOf(file),
      attraction: labels[0],
      alsoIn: labels.slice(1),
    };
  };
}

/** A column that is only kept never costs its row, as when it turns out to hold dates. */
function spareNumber(row: Row<AlbumField>, column: number): number | undefined {
  try {
    return row.numberAt(column);
  } catch {
    return undefined;
  }
}

function wholeNumber(row: Row<AlbumField>, field: AlbumField): number | undefined {
  const value = row.number(field);
  return value === undefined || Number.isSafeInteger(value)
    ? value
    : row.fail(`${field} ${value} is not a whole number`);
}
