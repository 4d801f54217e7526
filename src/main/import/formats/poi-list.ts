// A list of POIs: those that a visit log names, or a reference to score mined POIs against.
import { unescape } from 'node:querystring';
import type { KnownPoi } from '../../methods/city-photos.ts';
import type { Position } from '../../methods/math/geo.ts';
import { idIn } from '../ids.ts';
import { stemOf } from '../table/source.ts';
import type { ImportRow } from './format.ts';

export interface ListedPoi extends KnownPoi {
  /** What visits call it by. */
  id: string;
}

const KIND_WORDS =
  /^(all)?(pois?|places|venues|attractions|traj(ectory|ectories)?|(user)?visits?|check-?ins?|log|list)$/i;

/** The part of a file's name that names a place: Buda, for both POI-Buda.csv and userVisits-Buda-allPOI.csv. */
export const placeInName = (file: string): string =>
  stemOf(file)
    .split(/[-_\s]+/)
    .filter((word) => !KIND_WORDS.test(word))
    .join(' ');

/** Names taken from Wikipedia's addresses are percent-encoded, with underscores for spaces. */
const readable = (name: string): string => (name.includes(' ') ? name : unescape(name).replaceAll('_', ' '));

export function poiIn(row: ImportRow, file: string, position: Position | undefined): ListedPoi {
  const name = readable(row.text('name')).normalize() || row.text('title') || row.text('label');
  const id =
    idIn(row, 'poi', file) || idIn(row, 'id', file) || name || row.fail('it has neither an id nor a name');
  const category = row.value('category');
  return {
    id,
    name: name || `${category || 'POI'} ${id}`,
    category,
    ...(position ?? row.fail('it has no position')),
  };
}
