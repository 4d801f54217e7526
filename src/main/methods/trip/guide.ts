// All that a city's photos say to someone planning a day there. It is the same for every traveller.
import type { TripPlace } from '../../../shared/api/trip.ts';
import { monthAt, type Companions } from '../../../shared/travel-context.ts';
import { hasUploadTimes, type CityPhotos } from '../city-photos.ts';
import { groupByLabel, listAt } from '../math/lists.ts';
import { median } from '../math/vectors.ts';
import type { Clusters } from '../places/clusters.ts';
import type { Pois } from '../places/merge.ts';
import { placeNames } from '../places/place-tags.ts';
import { FEWEST_PEOPLE } from '../privacy.ts';
import { typicalStays } from '../routes/planning/timing.ts';
import type { Trajectory } from '../routes/trajectory.ts';
import { documentFrequencies } from '../text/tf-idf.ts';
import { stemOfTag, type TaggedPoi } from './interests.ts';
import { agreedLabel, spellOut, withNeighbours } from './names.ts';
import { areClockTimes, outingsOf } from './outings.ts';

export interface GuideVisit {
  user: number;
  /** From 1; NaN where the photos have no date. */
  month: number;
  companions?: Companions;
}

export interface GuidePoi extends TaggedPoi {
  place: TripPlace;
  /** One for each visitor. */
  visits: GuideVisit[];
  typicalStay: number | null;
  /** The median time of day of a visit, in seconds; NaN if unknown. */
  usualTime: number;
  hasPictures: boolean;
}

export interface Guide {
  pois: GuidePoi[];
  outings: Trajectory[];
  /** False where the dates are those of upload, or have no time of day. */
  hasClockTimes: boolean;
  /** The stem of each tag in `pois`. */
  stems: Map<string, string>;
}

const DAY_SECONDS = 86_400;

interface Sources {
  photos: CityPhotos;
  clusters: Clusters;
  mined: Pois;
  keys: string[];
  /** Each POI's mined name, and its distinctive tags. */
  named: { names: string[]; tags: { tag: string }[][] };
  /** -1 for a photo at no POI. */
  poiOfPhoto: Int32Array;
  detailsOf(photo: number): Record<'title' | 'label' | 'file', string | null>;
  companionsIn(text: string): Companions | undefined;
}

/** Whom each user travelled with, where any of their tags in the city says so. */
function companionsByUser({
  photos: { tagNames, tags, user },
  companionsIn,
}: Sources): (Companions | undefined)[] {
  const telling = tagNames.map((tag) => companionsIn(tag) && tag);
  const said: string[] = [];
  user.forEach((owner, photo) => {
    for (const tag of listAt(tags, photo))
      if (telling[tag]) said[owner] = `${said[owner] ?? ''} ${telling[tag]}`;
  });
  return said.map(companionsIn);
}

/** `byUser` has each visitor's photos of one POI. */
function sharedTags({ tags, tagNames }: CityPhotos, byUser: number[][]): Map<string, number> {
  const tagsOf = (photo: number): string[] => Array.from(listAt(tags, photo), (tag) => tagNames[tag]);
  const taggers = documentFrequencies(byUser.map((taken) => taken.flatMap(tagsOf)));
  return new Map([...taggers].filter(([, users]) => users >= FEWEST_PEOPLE));
}

export function buildGuide(sources: Sources): Guide {
  const { photos, clusters, mined, keys, named, poiOfPhoto, detailsOf } = sources;
  const companions = companionsByUser(sources);
  const members = groupByLabel(poiOfPhoto, named.names.length);
  const described = named.names.map((name, poi) => {
    const byUser = [...Map.groupBy(listAt(members, poi), (photo) => photos.user[photo]).values()];
    const known = clusters.listed ? photos.knownPois[clusters.mode[mined.clusters[poi][0]]] : undefined;
    const titles = byUser.flatMap((taken) => [
      ...new Set(taken.flatMap((photo) => detailsOf(photo).title ?? [])),
    ]);
    const tag = named.tags[poi][0]?.tag;
    return {
      name: known
        ? name
        : (agreedLabel(byUser.map(([photo]) => detailsOf(photo).label)) ?? (tag && spellOut(tag, titles))),
      listing: known ? `${known.name} ${known.category}` : '',
      visitors: byUser.length,
      // A visit log's only tags are its categories, which no visitor wrote.
      tags: known ? new Map<string, number>() : sharedTags(photos, byUser),
      visits: byUser.map(([photo]) => {
        const user = photos.user[photo];
        return { user, month: monthAt(photos.localTime[photo]), companions: companions[user] };
      }),
      hasPictures: byUser.flat().some((photo) => detailsOf(photo).file),
    };
  });
  const places = placeNames(
    withNeighbours(
      described.map(({ name }) => name),
      mined,
    ),
  ).map((name, poi) => ({
    key: keys[poi],
    id: `${poi + 1}`,
    name,
    lat: mined.lat[poi],
    lon: mined.lon[poi],
    visitors: described[poi].visitors,
  }));
  const outings = outingsOf(photos, poiOfPhoto);
  const hasClockTimes = !hasUploadTimes(photos) && areClockTimes(outings, places);
  const timed = hasClockTimes ? outings : [];
  const stays = typicalStays({ pois: places, trajectories: timed });
  const arrivals = Map.groupBy(
    timed.flatMap(({ visits }) => visits!),
    ({ poi }) => poi,
  );
  return {
    pois: described.map((each, poi) => ({
      ...each,
      place: places[poi],
      typicalStay: stays[poi],
      usualTime: median(arrivals.get(poi)?.map(({ start }) => start % DAY_SECONDS) ?? []),
    })),
    outings,
    hasClockTimes,
    stems: new Map(
      described.flatMap(({ tags }) => [...tags.keys()].map((tag) => [tag, stemOfTag(tag)] as const)),
    ),
  };
}
