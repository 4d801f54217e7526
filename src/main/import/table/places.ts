// The places in a map's file, as records of one shape: OpenStreetMap's answers, GPX waypoints and KML placemarks.
type Fields = Record<string, unknown>;
type Point = [lon: number, lat: number];

/** The keys whose value says what a place is, most telling first. */
const OSM_KINDS = ['tourism', 'historic', 'amenity', 'leisure', 'natural', 'shop', 'man_made', 'building'];

const listOf = (value: unknown): Fields[] => [value ?? []].flat() as Fields[];

/** Every value under a key, however deep. The parsers limit the depth. */
function valuesUnder(value: unknown, key: string): unknown[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) => (name === key ? inner : valuesUnder(inner, key)));
}

/** The middle of the box around them, as Overpass gives for an area. */
function centreOf(points: Point[]): { latitude?: number; longitude?: number } {
  if (points.length === 0) return {};
  const [longitude, latitude] = [0, 1].map((axis) => {
    const sorted = Float64Array.from(points, (point) => point[axis]).sort();
    return (sorted[0] + sorted.at(-1)!) / 2;
  });
  return { latitude, longitude };
}

function pointsIn(coordinates: unknown): Point[] {
  if (!Array.isArray(coordinates) || coordinates.length === 0) return [];
  return Array.isArray(coordinates[0]) ? coordinates.flatMap(pointsIn) : [coordinates as Point];
}

const osmPlace = (id: string, tags: Fields, centre: object): Fields => ({
  poi: id,
  name: tags.name ?? tags['name:en'],
  category: OSM_KINDS.map((key) => tags[key]).find((kind) => kind && kind !== 'yes'),
  ...centre,
});

/** A GeoJSON feature's properties, with its position as columns. */
export function featureRecord({ id, geometry, properties }: Fields): Fields {
  const { type, coordinates, geometries } = (geometry ?? {}) as Fields;
  const centre =
    type === 'Point' && Array.isArray(coordinates)
      ? { latitude: coordinates[1], longitude: coordinates[0] }
      : centreOf(pointsIn(coordinates ?? listOf(geometries).map((part) => part?.coordinates)));
  const fields = (properties ?? {}) as Fields;
  const osmId = [id, fields['@id']].find((each) => /^(node|way|relation)\/\d+$/.test(String(each)));
  if (osmId) return osmPlace(String(osmId), { ...fields, ...(fields.tags as Fields) }, centre);
  return { id, ...fields, ...centre };
}

/** An element without tags is only a corner of another. */
function osmPlaces(elements: Fields[]): Fields[] {
  const byId = new Map(elements.map((element) => [`${element.type}/${element.id}`, element]));
  const pointsOf = (element: Fields | undefined): Point[] => {
    if (!element) return [];
    const { lat, lon, center, bounds, geometry, nodes, members } = element;
    if (lat !== undefined) return [[Number(lon ?? NaN), Number(lat ?? NaN)]];
    if (center) return pointsOf(center as Fields);
    const box = bounds as Record<string, string> | undefined;
    if (box) return ['min', 'max'].map((end) => [Number(box[`${end}lon`]), Number(box[`${end}lat`])]);
    const parts = [
      ...listOf(geometry),
      ...listOf(nodes).map((node) => byId.get(`node/${node?.ref ?? node}`)),
      // Relations may hold each other.
      ...(element.type === 'relation' ? listOf(members) : [])
        .filter(({ type }) => type !== 'relation')
        .map(({ type, ref }) => byId.get(`${type}/${ref}`)),
    ];
    return parts.flatMap(pointsOf);
  };
  return elements
    .filter(({ tags }) => Object.keys(tags ?? {}).length > 0)
    .map((each) => osmPlace(`${each.type}/${each.id}`, each.tags as Fields, centreOf(pointsOf(each))));
}

const osmElements = (osm: Fields): Fields[] =>
  ['node', 'way', 'relation'].flatMap((type) =>
    listOf(osm[type]).map((element) => ({
      ...element,
      type,
      nodes: element.nd,
      members: element.member,
      tags: Object.fromEntries(listOf(element.tag).map(({ k, v }) => [k, v])),
    })),
  );

const kmlPlace = (placemark: Fields): Fields => ({
  name: placemark.name ?? '',
  ...centreOf(
    valuesUnder(placemark, 'coordinates')
      .flatMap(
        (text) =>
          String(text)
            .replaceAll(/\s*,\s*/g, ',')
            .match(/\S+/g) ?? [],
      )
      .map((point) => point.split(',').map(Number) as Point),
  ),
});

function orFail(places: Fields[], reason: string): Fields[] {
  if (places.length === 0) throw new Error(reason);
  return places;
}

/** Nothing, unless the document is of one of these kinds. */
export function placesIn(document: unknown): Fields[] | undefined {
  const { osm3s, elements, osm, gpx, kml } = (document ?? {}) as Record<string, Fields | undefined>;
  const isOverpass = Array.isArray(elements) && (osm3s || /^(node|way|relation)$/.test(elements[0]?.type));
  if (isOverpass || osm)
    return orFail(osmPlaces(osm ? osmElements(osm) : listOf(elements)), 'none of its elements has tags');
  if (gpx) {
    const points = listOf(gpx.wpt ?? valuesUnder(gpx, 'rtept'));
    const places = points.map(({ name = '', type, lat, lon }) => ({ name, category: type, lat, lon }));
    return orFail(places, 'it has no waypoints, and a track names no places');
  }
  return kml && orFail((valuesUnder(kml, 'Placemark') as Fields[]).map(kmlPlace), 'it has no placemarks');
}
