// A spot's photos, from albums and from travelogues, and the labels that a model or a user gives them.
import {
  daytimeAt,
  resolveContext,
  type ContextRequest,
  type TravelContext,
} from '../../shared/travel-context.ts';
import { reviseSpot, type Spot } from './spots.ts';
import type { Workspace } from './workspace.ts';

export interface SpotPhoto {
  id: number;
  /** A photo that stands in several albums has a row in each, with one source id. */
  sourceId: string;
  /** The absolute path of its image. */
  file: string | null;
  /** A hash of an album photo's image. */
  fingerprint: string | null;
  /** Title, tags and description; in a travelogue, its caption and the paragraph beside it. */
  text: string;
  author: string | null;
  level: number | null;
  /** Its place in its album or travelogue, from 1. */
  rank: number;
  lat: number | null;
  lon: number | null;
  /** Seconds since 1970. */
  time: number | null;
  /** The source's other numeric columns, such as `views`, under lower-case names. */
  numbers: Record<string, number>;
  /** Ground truth, where the source has it: 1, 0, or -1 for "don't know". */
  relevant: number | null;
  diversityCluster: number | null;
  /** The id of the attraction that it counts for: the correction, else its album, else the prediction. */
  attraction: number | null;
  album: number | null;
  predicted: number | null;
  confidence: number | null;
  isCorrected: boolean;
  travelogue: number | null;
  textOffset: number | null;
  /** From its travelogue, and from its date and clock time. Pixels say more about the time of day. */
  context: TravelContext;
}

/** SQL for the attraction that a row of spot_photos counts for. */
export const PHOTO_ATTRACTION = 'iif(is_corrected, corrected, coalesce(album, predicted))';

export type ContextColumns = { [Column in keyof ContextRequest]-?: Required<ContextRequest>[Column] | null };

export function contextOfRow(row: ContextColumns, southern: boolean): TravelContext {
  const { companions, month, season, daytime } = row;
  const known = Object.entries({ companions, month, season, daytime }).filter(([, value]) => value !== null);
  return resolveContext(Object.fromEntries(known), southern);
}

/** In the order of import. */
export function readSpotPhotos(workspace: Workspace, spot: Spot): SpotPhoto[] {
  const rows = workspace
    .prepare(
      `SELECT p.id, p.source_id AS sourceId, file, fingerprint, p.text, p.author, p.level, rank, lat, lon, time, numbers,
         relevant, diversity_cluster AS diversityCluster, ${PHOTO_ATTRACTION} AS attraction, album, predicted,
         confidence, is_corrected AS isCorrected, travelogue, text_offset AS textOffset, companions, season, daytime,
         coalesce(month, CAST(strftime('%m', time, 'unixepoch') AS INTEGER)) AS month
       FROM spot_photos p LEFT JOIN travelogues t ON t.id = travelogue WHERE p.spot = ? ORDER BY p.id`,
    )
    .all(spot.id) as (Omit<SpotPhoto, 'numbers'> & ContextColumns & { numbers: string })[];
  return rows.map(({ companions, month, season, daytime, ...photo }) => ({
    ...photo,
    numbers: JSON.parse(photo.numbers),
    isCorrected: Boolean(photo.isCorrected),
    context: contextOfRow(
      { companions, month, season, daytime: daytimeAt(photo.time) ?? daytime },
      spot.southern,
    ),
  }));
}

export interface Prediction {
  photo: number;
  /** Null where the model is unsure. */
  attraction: number | null;
  confidence: number;
}

/** Replaces all of the spot's predictions. Corrections stay. */
export function writePredictions(workspace: Workspace, spot: number, predictions: Prediction[]): void {
  const write = workspace.prepare(
    'UPDATE spot_photos SET predicted = @attraction, confidence = @confidence WHERE id = @photo',
  );
  workspace.transaction(() => {
    workspace.prepare('UPDATE spot_photos SET predicted = NULL, confidence = NULL WHERE spot = ?').run(spot);
    for (const prediction of predictions) write.run(prediction);
    reviseSpot(workspace, spot, 'label_revision', predictions);
  })();
}

/** `attraction` is an id, null for "shows none of them", or undefined to withdraw the correction. */
export function correctLabel(
  workspace: Workspace,
  spot: number,
  photo: number,
  attraction: number | null | undefined,
): void {
  const correction = [Number(attraction !== undefined), attraction ?? null, photo, spot];
  workspace.transaction(() => {
    workspace
      .prepare('UPDATE spot_photos SET is_corrected = ?, corrected = ? WHERE id = ? AND spot = ?')
      .run(correction);
    reviseSpot(workspace, spot, 'label_revision', correction);
  })();
}
