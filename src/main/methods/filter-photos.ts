// Which photos experiments use, and why each of the others is left out.
import { DROP_REASONS, type DropReason } from '../../shared/api/corpus.ts';
import { param, UserError, worded } from '../../shared/errors.ts';
import type { corpusParameters } from '../../shared/parameters/corpus.ts';
import type { Params } from '../../shared/parameters/index.ts';
import { parsePeriod } from '../../shared/period.ts';
import type { CityPhotos } from './city-photos.ts';
import { groupByLabel, lengthOf, listAt, sum } from './math/lists.ts';

type Filters = Pick<Params, keyof typeof corpusParameters>;

export const KEPT = -1;
export const dropReasons = Object.keys(DROP_REASONS) as DropReason[];
const code = Object.fromEntries(dropReasons.map((reason, index) => [reason, index])) as Record<
  DropReason,
  number
>;

/** The share of the placed photos that have tags or, if that is less, of their users who wrote any. */
function taggedShare({ lat, tags, user, users }: CityPhotos): number {
  const [hasPlaced, hasTagged] = [new Uint8Array(users.length), new Uint8Array(users.length)];
  let [placed, tagged] = [0, 0];
  for (let photo = 0; photo < lat.length; photo++) {
    if (Number.isNaN(lat[photo])) continue;
    placed++;
    hasPlaced[user[photo]] = 1;
    if (lengthOf(tags, photo) === 0) continue;
    tagged++;
    hasTagged[user[photo]] = 1;
  }
  return placed && Math.min(tagged / placed, sum(hasTagged) / sum(hasPlaced));
}

/** For each photo, `KEPT` or the index of the first of `dropReasons` that applies. */
export function filterPhotos(
  photos: CityPhotos,
  { since, until, minAccuracy, minTagged, userCap }: Filters,
): Int8Array {
  const [start, end] = [parsePeriod(since)?.start ?? -Infinity, parsePeriod(until)?.end ?? Infinity];
  if (start >= end)
    throw new UserError(
      worded`No photo can pass both ${param('since')} ${since} and ${param('until')} ${until}.`,
    );
  const needsTags = photos.tagNames.length > 0 && taggedShare(photos) >= minTagged;
  const fateOf = (photo: number): number => {
    const namesPoi = photos.knownPoi[photo] >= 0;
    if (!namesPoi && Number.isNaN(photos.lat[photo])) return code.unplaced;
    if (!namesPoi && needsTags && lengthOf(photos.tags, photo) === 0) return code.untagged;
    if ((since || until) && Number.isNaN(photos.time[photo])) return code.undated;
    if (photos.localTime[photo] < start || photos.localTime[photo] >= end) return code.dates;
    return photos.accuracy[photo] > 0 && photos.accuracy[photo] < minAccuracy ? code.accuracy : KEPT;
  };
  const fates = new Int8Array(photos.row.length);
  for (let photo = 0; photo < fates.length; photo++) fates[photo] = fateOf(photo);
  if (userCap > 0) capUsers(photos, fates, userCap);
  return fates;
}

/** Takes each user's photos at even steps: the first few would all be of one place. */
function capUsers({ user, users }: CityPhotos, fates: Int8Array, cap: number): void {
  const photosOf = groupByLabel(
    user.map((owner, photo) => (fates[photo] === KEPT ? owner : -1)),
    users.length,
  );
  for (let owner = 0; owner < users.length; owner++) {
    const own = listAt(photosOf, owner);
    if (own.length <= cap) continue;
    for (const photo of own) fates[photo] = code.cap;
    for (let step = 0; step < cap; step++) fates[own[Math.floor(((step + 0.5) * own.length) / cap)]] = KEPT;
  }
}
