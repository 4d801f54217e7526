// The labels of a spot's travelogue photos, as a user reviews and corrects them.
import {
  LABEL_STATES,
  type LabelCounts,
  type LabelPage,
  type MatchedPhoto,
} from '../../../../shared/api/matching.ts';
import { UserError } from '../../../../shared/errors.ts';
import { correctLabel, type SpotPhoto } from '../../../workspace/spot-photos.ts';
import { findSpot, readAttractions, type Attraction } from '../../../workspace/spots.ts';
import type { Job } from '../../core/job.ts';
import { spotPhotosStage } from '../../corpus/spots/spot-stages.ts';
import { findAttraction } from '../../../methods/routes/names.ts';

const CAPTION_LETTERS = 300;

const idOf = (attractions: Attraction[], typed: string): number =>
  attractions[
    findAttraction(
      attractions.map(({ name, aliases }) => [name, ...aliases]),
      typed,
    )
  ].id;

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
  const wanted = attraction === undefined ? undefined : idOf(attractions, attraction);
  const photos = (await job.get(spotPhotosStage(spot))).filter(({ travelogue }) => travelogue !== null);
  const byState = Map.groupBy(photos, stateOf);
  const chosen = (state ? (byState.get(state) ?? []) : photos)
    .filter((photo) => wanted === undefined || photo.attraction === wanted)
    .sort((a, b) => (a.confidence ?? 2) - (b.confidence ?? 2));
  return {
    counts: Object.fromEntries(
      LABEL_STATES.map((each) => [each, byState.get(each)?.length ?? 0]),
    ) as LabelCounts,
    attractions: attractions.map(({ name }) => name),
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
  correctLabel(
    workspace,
    spot.id,
    photo,
    typeof attraction === 'string' ? idOf(attractions, attraction) : attraction,
  );
  return null;
}
