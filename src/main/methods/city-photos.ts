// One city's photos as columns, the form in which every method takes them.
import { selectLists, type Lists } from './math/lists.ts';

export interface KnownPoi {
  /** As its file has it. */
  id?: string;
  name: string;
  category: string;
  /** NaN in a log without positions. */
  lat: number;
  lon: number;
}

export interface CityPhotos {
  /** Each photo's row in the workspace. */
  row: Int32Array;
  /** NaN where a photo has no position. */
  lat: Float64Array;
  lon: Float64Array;
  /** Unix time, or NaN. It orders events. */
  time: Float64Array;
  /** The same moment on the place's own clock, counted as if that were UTC. It gives the hour, day and month. */
  localTime: Float64Array;
  /** 1 where the time is that of the upload, which says nothing of the visit's hour or day. */
  isUploadTime: Uint8Array;
  /** How many check-ins a row stands for: 1, unless a log gives counts. */
  count: Int32Array;
  /** Flickr's 1 (world) to 16 (street), or 0 where unknown. */
  accuracy: Uint8Array;
  /** Indices into `users`, which is in code-point order. */
  user: Int32Array;
  users: string[];
  /** The users, with rows here or not, whose home the data says that this city is. */
  residents: string[];
  /** Indices into `tagNames`, which are case-folded. */
  tags: Lists;
  tagNames: string[];
  /** In a visit log, the POIs that it names, and each photo's index among them (else -1). */
  knownPois: KnownPoi[];
  /** Each known POI's categories, as indices into `tagNames`. They are also tags of each visit to it. */
  categories: Lists;
  knownPoi: Int32Array;
}

/** The chosen photos. Users and tags keep their numbers. */
export function selectPhotos(photos: CityPhotos, chosen: Int32Array): CityPhotos {
  const take = <Column extends Int32Array | Float64Array | Uint8Array>(column: Column): Column => {
    const taken = column.slice(0, chosen.length) as Column;
    for (let i = 0; i < chosen.length; i++) taken[i] = column[chosen[i]];
    return taken;
  };
  return {
    ...photos,
    row: take(photos.row),
    lat: take(photos.lat),
    lon: take(photos.lon),
    time: take(photos.time),
    localTime: take(photos.localTime),
    isUploadTime: take(photos.isUploadTime),
    count: take(photos.count),
    accuracy: take(photos.accuracy),
    user: take(photos.user),
    knownPoi: take(photos.knownPoi),
    tags: selectLists(photos.tags, chosen),
  };
}

/** Whether most of the dated photos have only the date of their upload. */
export function hasUploadTimes({ time, isUploadTime }: CityPhotos): boolean {
  let balance = 0;
  for (let photo = 0; photo < time.length; photo++)
    if (!Number.isNaN(time[photo])) balance += isUploadTime[photo] ? 1 : -1;
  return balance > 0;
}

/** Each photo's time, or NaN. A few dates of upload among dates taken would be days out that never were. */
export const visitTimes = (photos: CityPhotos): Float64Array =>
  !photos.isUploadTime.includes(1) || hasUploadTimes(photos)
    ? photos.time
    : photos.time.map((time, photo) => (photos.isUploadTime[photo] ? NaN : time));

/** The one spelling under which a tag is stored and compared. */
export const foldTag = (tag: string): string => tag.trim().normalize('NFC').toLowerCase();

/** The order of user ids: by code point, which is also the order of their UTF-8 bytes. */
export function byCodePoint(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
