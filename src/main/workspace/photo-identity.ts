// Whether two rows with one id and user are one photo. Ids start again in a second crawl, and on a second camera.
import { digestOf } from './digest.ts';
import type { Value } from './photo-block.ts';
import type { Workspace } from './workspace.ts';

/** By column. */
export type PhotoValues = Record<string, Value | null>;

/** About 100 m: more than another export's rounding moves a position. */
const SAME_PLACE_DEGREES = 0.001;

/** Undefined where either does not say. */
function placesAgree(a: PhotoValues, b: PhotoValues): boolean | undefined {
  if (a.lat == null || b.lat == null) return a.poi == null ? undefined : a.label === b.label;
  return Math.hypot(Number(a.lat) - Number(b.lat), Number(a.lon) - Number(b.lon)) <= SAME_PLACE_DEGREES;
}

const timesAgree = (a: PhotoValues, b: PhotoValues): boolean | undefined =>
  a.time == null || b.time == null || !a.is_upload_time !== !b.is_upload_time ? undefined : a.time === b.time;

/** People correct a photo's position or its date, so either may differ while the other agrees. A POI is visited again. */
export function isOnePhoto(a: PhotoValues, b: PhotoValues): boolean {
  const isVisit = a.poi != null;
  if (isVisit !== (b.poi != null)) return false;
  const [place, time] = [placesAgree(a, b), timesAgree(a, b)];
  return isVisit ? (time ?? place ?? true) : place === true || time === true || (place ?? time ?? true);
}

/** Which of two versions of a photo to keep. It does not depend on their order. */
export function isFuller(a: PhotoValues, b: PhotoValues, breakTie: () => boolean): boolean {
  const merit =
    Number(a.lat != null) - Number(b.lat != null) ||
    String(a.tags).length - String(b.tags).length ||
    Number(a.digest) - Number(b.digest);
  return merit === 0 ? breakTie() : merit > 0;
}

/** Tells a photo from the first with its id and user, whose `twin` is 0. */
export const twinOf = ({ lat, lon, time, poi, label }: Record<string, Value>): number =>
  digestOf([lat, lon, time, poi === undefined ? undefined : label]) || 1;

/** After a deletion: an import looks for twins only where it meets the first of them. */
export function renumberTwins(workspace: Workspace): void {
  workspace.exec('UPDATE OR IGNORE photos SET twin = 0 WHERE twin != 0');
}
