// The labels of a spot's travelogue photos, as a user reviews and corrects them.
import {
  LABEL_STATES,
  type LabelCounts,
  type LabelPage,
  type MatchedPhoto,
} from '../../../../shared/api/matching.ts';
import { UserError } from '../../../../shared/errors.ts';
import { words } from '../../../methods/text/words.ts';
import { correctLabel, type SpotPhoto } from '../../../workspace/spot-photos.ts';
import { findSpot, readAttractions } from '../../../workspace/spots.ts';
import type { Job } from '../../core/job.ts';
import { spotPhotosStage } from '../../corpus/spots/spot-stages.ts';

const CAPTION_LETTERS = 300;

/** The place of a name among attractions' names, whatever its letter case and punctuation. */
export function findByName(names: string[], name: string): number {
  const plain = (text: string): string => words(text).join(' ');
  const place = names.includes(name) ? names.indexOf(name) : names.map(plain).indexOf(plain(name));
  if (place < 0)
    throw new UserError(`There is no attraction "${name}". Some are: ${names.slice(0, 12).join(', ')}.`);
  return place;
}

export function matchedPhoto(
  { id, sourceId, file, text, confidence, isCorrected }: SpotPhoto,
  attraction: string | null,
): MatchedPhoto {
  return {
    id,
    sourceId,
    file,
    text: [...text].slice(0, CAPTION_LETTERS).join(''),
    attraction,
    confidence,
    isCorrected,
  };
}

function stateOf({ isCorrected, confidence, predicted }: SpotPhoto): keyof LabelCounts {
  if (isCorrected) return 'corrected';
  if (confidence === null) return 'waiting';
  return predicted === null ? 'unsure' : 'labelled';
}

interface Filters {
  spot?: string;
  state?: keyof LabelCounts;
  attraction?: string;
  offset: number;
  limit: number;
}

export async function listLabels(
  job: Job,
  { state, attraction, offset, limit, ...filters }: Filters,
): Promise<LabelPage> {
  const spot = findSpot(job.workspace, filters.spot);
  const attractions = readAttractions(job.workspace, spot.id);
  const names = attractions.map(({ name }) => name);
  const wanted = attraction === undefined ? undefined : attractions[findByName(names, attraction)].id;
  const photos = (await job.get(spotPhotosStage(spot))).filter(({ travelogue }) => travelogue !== null);
  const byState = Map.groupBy(photos, stateOf);
  const chosen = (state ? (byState.get(state) ?? []) : photos)
    .filter((photo) => wanted === undefined || photo.attraction === wanted)
    .sort((a, b) => (a.confidence ?? 2) - (b.confidence ?? 2));
  return {
    counts: Object.fromEntries(
      LABEL_STATES.map((each) => [each, byState.get(each)?.length ?? 0]),
    ) as LabelCounts,
    attractions: names,
    total: chosen.length,
    photos: chosen
      .slice(offset, offset + limit)
      .map((photo) =>
        matchedPhoto(photo, attractions.find(({ id }) => id === photo.attraction)?.name ?? null),
      ),
  };
}

export async function correct(
  job: Job,
  { photo, attraction, ...request }: { spot?: string; photo: number; attraction?: string | null },
): Promise<null> {
  const { workspace } = job;
  const spot = findSpot(workspace, request.spot);
  if (!(await job.get(spotPhotosStage(spot))).some(({ id }) => id === photo))
    throw new UserError(
      `${spot.name} has no photo ${photo}. "photos match labels" lists the photos’ numbers.`,
    );
  const attractions = readAttractions(workspace, spot.id);
  const names = attractions.map(({ name }) => name);
  correctLabel(
    workspace,
    spot.id,
    photo,
    typeof attraction === 'string' ? attractions[findByName(names, attraction)].id : attraction,
  );
  return null;
}
