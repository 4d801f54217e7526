// All that a city's photos say to someone planning a day there. It is the same for every traveller.
import type { TripPlace } from '../../../shared/api/trip.ts';
import { monthAt, type Companions } from '../../../shared/travel-context.ts';
import { hasUploadTimes, type CityPhotos } from '../city-photos.ts';
import { groupByLabel, listAt } from '../math/lists.ts';
import { median } from '../math/vectors.ts';
import type { Clusters } from '../places/clusters.ts';
import type { Pois } from '../places/merge.ts';
import { typicalStays } from '../routes/planning/timing.ts';
import type { Trajectory } from '../routes/trajectory.ts';
import { stemOfTag, tagsByStem, type TaggedPoi } from './interests.ts';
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
  /** -1 for a photo at no POI. */
  poiOfPhoto: Int32Array;
  hasPicture(photo: number): boolean;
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
function tagsAt({ tags, tagNames }: CityPhotos, byUser: number[][]): Map<string, number> {
  const tagsOf = (photo: number): string[] => Array.from(listAt(tags, photo), (tag) => tagNames[tag]);
  return tagsByStem(byUser.map((taken) => taken.flatMap(tagsOf)));
}

/** Its places have no names yet. */
export function buildGuide(sources: Sources): Guide {
  const { photos, clusters, mined, keys, poiOfPhoto, hasPicture } = sources;
  const companions = companionsByUser(sources);
  const members = groupByLabel(poiOfPhoto, keys.length);
  const described = keys.map((_, poi) => {
    const byUser = [...Map.groupBy(listAt(members, poi), (photo) => photos.user[photo]).values()];
    const known = clusters.listed ? photos.knownPois[clusters.mode[mined.clusters[poi][0]]] : undefined;
    return {
      listing: known ? `${known.name} ${known.category}` : '',
      visitors: byUser.length,
      // A visit log's only tags are its categories, which no visitor wrote.
      tags: known ? new Map<string, number>() : tagsAt(photos, byUser),
      visits: byUser.map(([photo]) => {
        const user = photos.user[photo];
        return { user, month: monthAt(photos.localTime[photo]), companions: companions[user] };
      }),
      hasPictures: byUser.flat().some(hasPicture),
    };
  });
  const places = keys.map((key, poi) => ({
    key,
    id: `${poi + 1}`,
    name: '',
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
