// POIs as the ATCF paper's Tables III and IV, and the merging behind one of them.
import type { PoiList, PoiStory } from '../api/places.ts';
import type { Table } from '../figure.ts';
import { isPlaced } from '../place.ts';
import { counted } from '../wording.ts';

export function poisTable({ pois, notes, checkIns }: Pick<PoiList, 'pois' | 'notes' | 'checkIns'>): Table {
  const cities = [...new Set(pois.map(({ city }) => city))];
  const several = cities.length > 1;
  const compared = pois.some(({ missedByPlain }) => missedByPlain !== undefined);
  return {
    title: `${counted(pois.length, 'POI')}${cities.length === 1 ? ` in ${cities[0]}` : ''}`,
    columns: [
      ...(several ? ['City'] : []),
      'No.',
      'Name',
      'Latitude',
      'Longitude',
      'Clusters',
      checkIns ? 'Visits' : 'Photos',
      'Users',
      'Visitors',
      ...(compared ? ['Plain mean shift'] : []),
    ],
    rows: pois.map((poi) => [
      ...(several ? [poi.city] : []),
      poi.number,
      poi.name,
      ...(isPlaced(poi) ? [poi.lat, poi.lon] : [null, null]),
      poi.clusters,
      poi.photos,
      poi.users,
      poi.visitors,
      ...(compared ? [poi.missedByPlain ? 'misses it' : 'finds it'] : []),
    ]),
    notes: checkIns
      ? notes
      : ['Photos and users are those in a POI’s clusters; visitors have a photo within ε.', ...notes],
  };
}

export function storyNotes({ steps, threshold, ending, turnedDownBy }: PoiStory): string[] {
  const refusals = turnedDownBy.join(', ');
  return [
    steps.length > 0 &&
      `A cluster joins if its descriptor lies within ν_v = ${threshold.toFixed(3)} of the POI’s.`,
    ending,
    refusals && `Its clusters had been rejected by POIs that grew earlier: ${refusals}.`,
  ].filter((note): note is string => Boolean(note));
}

export function storyTable(story: PoiStory): Table {
  const { poi, first, steps } = story;
  return {
    title: `How ${poi.name} was merged`,
    columns: ['Step', 'Cluster’s tags', 'Photos', 'Degrees away', 'Distance', 'Now in'],
    rows: [
      ['start', first.tags.join(', '), first.photos, null, null, first.poiName],
      ...steps.map(({ cluster, degrees, distance, accepted }) => [
        accepted ? 'accept' : 'reject',
        cluster.tags.join(', '),
        cluster.photos,
        degrees,
        distance,
        cluster.poiName,
      ]),
    ],
    notes: storyNotes(story),
  };
}

/** A visit log numbers its POIs in its own order. */
export const mostVisitedFirst = <Poi extends { visitors: number }>(pois: Poi[]): Poi[] =>
  pois.toSorted((a, b) => b.visitors - a.visitors);
