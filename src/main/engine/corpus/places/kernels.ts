import type { Modes, Positions } from '../../../methods/places/clusters.ts';
import { meanShift } from '../../../methods/places/mean-shift.ts';
import { findPhrases, type CityPhrases, type PhraseSources } from '../../../methods/places/naming/phrases.ts';
import { readPhotoDetails } from '../../../workspace/photo-details.ts';
import type { Control } from '../../core/control.ts';
import { readUnchanged, type CityInFile } from '../read-unchanged.ts';

export function findModes(
  { lat, lon, bandwidth }: Positions & { bandwidth: number },
  control: Control,
): Modes {
  return meanShift(lat, lon, bandwidth, control.checkpoint);
}

export function readPhrases(
  input: CityInFile & Omit<PhraseSources, 'titles' | 'labels'> & { photos: { row: Int32Array } },
): CityPhrases {
  const byRow = readUnchanged(input, readPhotoDetails);
  const details = Array.from(input.photos.row, (row) => byRow.get(row)!);
  return findPhrases({
    ...input,
    titles: details.map(({ title }) => title),
    labels: details.map(({ label }) => label),
  });
}
