import type { ReactElement } from 'react';
import type { CityPlaces, Cluster } from '../../shared/api/places.ts';
import { PALETTE } from '../../shared/figure.ts';
import { corpusParameters } from '../../shared/parameters/corpus.ts';
import { counted } from '../../shared/wording.ts';
import { mostVisitedFirst } from '../../shared/figures/places.ts';
import { MapKey } from '../components/map/MapKey.tsx';
import { MapView, type MapPath, type MapPoint } from '../components/map/MapView.tsx';
import { coreOf } from '../components/map/scene.ts';
import { useCall, useWorkspace } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';
import { useCity } from '../components/CitySelect.tsx';

/** In degrees: the least that shows around a chosen POI. */
const SURROUNDINGS = 0.004;

interface PlacesMapProps {
  places: CityPlaces;
  height: string;
  onSelect(poi: number): void;
}

export function PlacesMap({ places, height, onSelect }: PlacesMapProps): ReactElement {
  const { city, pois, clusters, story, strays } = places;
  const params = useParams();
  // Positions are many, so they are asked for with only the parameters that change them.
  const filters = Object.fromEntries(Object.entries(params).filter(([name]) => name in corpusParameters));
  const { checkIns } = useWorkspace();
  const photos = useCall('places.photos', { city: useCity()[0], params: filters }).data;
  const density = photos?.city === city && photos.lat.length === strays.length ? photos : undefined;

  const most = pois.reduce((visitors, poi) => Math.max(visitors, poi.visitors), 1);
  const poiPoints = mostVisitedFirst(pois).map(({ number, name, lat, lon, visitors }): MapPoint => ({
    id: number,
    lat,
    lon,
    label: name,
    hint: `${name}: ${counted(visitors, 'visitor')}`,
    radius: 2 + 5 * Math.sqrt(visitors / most),
  }));
  const clusterPoint = ({ lat, lon, photos: count, poi }: Cluster): MapPoint => ({
    lat,
    lon,
    hint: `A cluster of ${pois[poi - 1].name}: ${counted(count, 'photo')}`,
    hollow: true,
    radius: 3,
  });
  const merged = clusters.filter(({ poi }) => pois[poi - 1].clusters > 1);
  const joins = merged.map((cluster): MapPath => ({ points: [pois[cluster.poi - 1], cluster], width: 1.5 }));
  const rejections = (story?.steps ?? [])
    .filter(({ accepted }) => !accepted)
    .map(({ cluster }): MapPath => ({
      points: [story!.poi, cluster],
      colour: PALETTE.purple,
      width: 2,
      dashed: true,
    }));
  const own = clusters.filter(({ poi }) => poi === story?.poi.number);
  const centres = params.mining === 'm2' && story ? [story.poi] : own;
  const hasRings = params.epsilon > 0 && !checkIns;
  const around =
    story &&
    [-SURROUNDINGS, SURROUNDINGS].map((step) => ({ lat: story.poi.lat + step, lon: story.poi.lon + step }));

  return (
    <>
      <MapView
        label={`Map of the POIs in ${city}`}
        height={height}
        points={[...poiPoints, ...merged.map(clusterPoint)]}
        paths={[...joins, ...rejections]}
        rings={hasRings ? centres.map(({ lat, lon }) => ({ lat, lon, degrees: params.epsilon })) : []}
        density={density}
        greyed={strays}
        selected={story?.poi.number}
        onSelect={({ id }) => onSelect(Number(id))}
        fitTo={
          around
            ? [...around, ...own]
            : coreOf({ lat: pois.map(({ lat }) => lat), lon: pois.map(({ lon }) => lon) })
        }
        fitKey={`${city} ${Boolean(story)}`}
      />
      <MapKey
        items={[
          { text: 'POI', colour: PALETTE.blue },
          ...(checkIns
            ? []
            : [
                { text: 'Photos', colour: PALETTE.orange },
                { text: 'Merged cluster', colour: PALETTE.blue, hollow: true },
                { text: 'Beyond ε', colour: PALETTE.grey },
              ]),
          ...(story && hasRings ? [{ text: 'ε', colour: PALETTE.grey, hollow: true }] : []),
          ...(rejections.length > 0 ? [{ text: 'Rejected', colour: PALETTE.purple }] : []),
        ]}
      />
    </>
  );
}
