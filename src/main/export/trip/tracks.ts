// A trip for other programs: GPX 1.1 for satnavs and hiking apps, GeoJSON for maps.
import { XMLBuilder } from 'fast-xml-parser';
import type { TripPlan, TripStop } from '../../../shared/api/trip.ts';
import { describeStay } from '../../../shared/itinerary.ts';

const degrees = (value: number): number => Number(value.toFixed(6));

/** XML 1.0 cannot hold control characters, even escaped. */
const xmlSafe = (text: string): string => text.replaceAll(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');

export function tripGpx({ city, occasion, stops }: TripPlan, notes: string[]): string {
  const name = xmlSafe(`A day in ${city}`);
  const points = stops.map((stop, at) => ({
    '@_lat': stop.lat.toFixed(6),
    '@_lon': stop.lon.toFixed(6),
    name: xmlSafe(`${at + 1}. ${stop.name}`),
    desc: xmlSafe([`${describeStay(stop)}.`, ...stop.reasons].join(' ')),
  }));
  return new XMLBuilder({ ignoreAttributes: false, format: true }).build({
    '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' },
    gpx: {
      '@_version': '1.1',
      '@_creator': 'Cicerone',
      '@_xmlns': 'http://www.topografix.com/GPX/1/1',
      metadata: { name, desc: xmlSafe([`${occasion}.`, ...notes].join(' ')) },
      wpt: points,
      rte: { name, rtept: points },
    },
  });
}

export function tripGeoJson({ city, occasion, stops }: TripPlan, notes: string[]): string {
  const position = ({ lon, lat }: TripStop): number[] => [degrees(lon), degrees(lat)];
  const feature = (type: string, coordinates: unknown, properties: object): object => ({
    type: 'Feature',
    geometry: { type, coordinates },
    properties: { ...properties, note: notes.join(' ') },
  });
  const points = stops.map((stop, at) =>
    feature('Point', position(stop), {
      order: at + 1,
      name: stop.name,
      arrivalMinutes: stop.arrival,
      typicalStayMinutes: stop.typicalStay,
      reason: stop.reasons.join(' '),
      done: stop.done,
    }),
  );
  const line =
    stops.length > 1
      ? [feature('LineString', stops.map(position), { name: `A day in ${city}`, occasion })]
      : [];
  return JSON.stringify({ type: 'FeatureCollection', features: [...points, ...line] }, null, 1);
}
