// All that a city's photos say to someone planning a day there. It is the same for every traveller.
import type { TripPlace } from '../../../shared/api/trip.ts';
import { param, UserError, worded } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { monthAt, type Companions } from '../../../shared/travel-context.ts';
import { companionsIn } from '../../import/travelogues/context-values.ts';
import type { CityPhotos } from '../../methods/city-photos.ts';
import { groupByLabel, listAt } from '../../methods/math/lists.ts';
import { median } from '../../methods/math/vectors.ts';
import { placeNames } from '../../methods/places/place-tags.ts';
import { FEWEST_PEOPLE } from '../../methods/privacy.ts';
import { typicalStays } from '../../methods/routes/planning/timing.ts';
import type { Trajectory } from '../../methods/routes/trajectory.ts';
import { documentFrequencies } from '../../methods/text/tf-idf.ts';
import { stemOfTag, type TaggedPoi } from '../../methods/trip/interests.ts';
import { areClockTimes, outingsOf, VISIT_DEGREES } from '../../methods/trip/outings.ts';
import { agreedLabel, spellOut, withNeighbours } from '../../methods/trip/names.ts';
import { findCity, listCities, type City } from '../../workspace/cities.ts';
import { readPhotoDetails, type PhotoDetails } from '../../workspace/photo-details.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { namedPois } from '../corpus/places/named-pois.ts';
import { stage, type Stage, type Context } from '../core/stage.ts';
import { photoPoisStage } from '../corpus/places/histories.ts';
import { photosStage } from '../corpus/photos.ts';
import { clustersStage, poisStage, poiTagsStage } from '../corpus/places/mining.ts';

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

/** The named city, or else the largest. */
export function cityOrLargest(workspace: Workspace, name?: string): City {
  const cities = listCities(workspace).sort((a, b) => b.photos - a.photos);
  if (cities.length === 0) throw new UserError('This workspace has no geo-tagged photos. Import some first.');
  return name === undefined ? cities[0] : findCity(cities, name);
}

/** Whom each user travelled with, where any of their tags in the city says so. */
function companionsByUser({ tagNames, tags, user }: CityPhotos): (Companions | undefined)[] {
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

function guideStage(city: City, params: Params): Stage<Guide> {
  return stage({
    name: 'guide',
    params,
    label: `Learning the ways of ${city.name}`,
    inputs: {
      photos: photosStage(city, params),
      clusters: clustersStage(city, params),
      mined: poisStage(city, params),
      named: poiTagsStage(city, params),
      poiOfPhoto: photoPoisStage(city, { ...params, epsilon: VISIT_DEGREES }),
    },
    compute({ photos, clusters, mined, named, poiOfPhoto }, _params, { workspace }) {
      if (named.names.length === 0)
        throw new UserError(
          worded`No place in ${city.name} has enough photos and visitors to be a POI. Lower ${param('minPhotos')} or ${param('minUsers')}.`,
        );
      const details = readPhotoDetails(workspace, city.id);
      const detailsOf = (photo: number): PhotoDetails => details.get(photos.row[photo])!;
      const companions = companionsByUser(photos);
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
            : (agreedLabel(byUser.map(([photo]) => detailsOf(photo).label)) ??
              (tag && spellOut(tag, titles))),
          listing: known ? `${known.name} ${known.category}` : '',
          visitors: byUser.length,
          // A visit log's only tags are its categories, which no visitor wrote.
          tags: known ? new Map<string, number>() : sharedTags(photos, byUser),
          visits: byUser.map(([photo]) => {
            const user = photos.user[photo];
            return { user, month: monthAt(photos.time[photo]), companions: companions[user] };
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
        id: `${poi + 1}`,
        name,
        lat: mined.lat[poi],
        lon: mined.lon[poi],
        visitors: described[poi].visitors,
      }));
      const outings = outingsOf(photos, poiOfPhoto);
      const hasClockTimes = areClockTimes(outings, places);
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
    },
  });
}

/** Under the names that the user gave, where they gave any. */
export async function openGuide(context: Context, city: City, params: Params): Promise<Guide> {
  const [guide, named] = await Promise.all([
    context.get(guideStage(city, params)),
    namedPois(context, city, params),
  ]);
  const renamed = (poi: GuidePoi, at: number): GuidePoi =>
    named[at].renamed ? { ...poi, place: { ...poi.place, name: named[at].name } } : poi;
  return { ...guide, pois: guide.pois.map(renamed) };
}
