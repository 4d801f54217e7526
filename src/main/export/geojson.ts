/** Points as RFC 7946 has them. What else a point holds becomes its properties. */
export function pointsGeoJson(points: { id: string; lat: number; lon: number }[], notes: string[]): string {
  const features = points.map(({ lat, lon, ...properties }) => ({
    type: 'Feature',
    id: properties.id,
    geometry: Number.isNaN(lat) ? null : { type: 'Point', coordinates: [lon, lat] },
    properties,
  }));
  return `${JSON.stringify({ type: 'FeatureCollection', notes, features })}\n`;
}
