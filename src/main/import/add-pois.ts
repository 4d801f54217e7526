// The steps of an import that concern known POIs: their lists, and the visit logs that name them.
import { UserError } from '../../shared/errors.ts';
import { metresBetween, type Position } from '../methods/math/geo.ts';
import { median } from '../methods/math/vectors.ts';
import { foldCityName } from '../workspace/cities.ts';
import type { PhotoRecord } from '../workspace/photo-block.ts';
import { readListedPois, sketchCities } from '../workspace/place-photos.ts';
import { nearest } from './filters.ts';
import type { ImportRow } from './formats/format.ts';
import type { RecognisedTable } from './formats/index.ts';
import { placeInName, poiIn, type ListedPoi } from './formats/poi-list.ts';
import { visitReader, type StoredPoi } from './formats/visit-log.ts';
import { idIn } from './ids.ts';
import { store, type Intake } from './intake.ts';
import type { Account } from './ledger.ts';
import { attempt, checkedPositions, Notes, readRows } from './rows.ts';
import { quoted } from './table/row.ts';

const STRAY_METRES = 100_000;

export interface PoiList {
  /** What its name shares with a visit log's. */
  place: string;
  account: Account;
  pois: (ListedPoi & { line: number; city: string })[];
}

/** With `inLog`, the POIs that a log of check-ins describes in its own rows. */
export async function readPoiList(intake: Intake, found: RecognisedTable, inLog = false): Promise<PoiList> {
  const { name, batches } = found.table;
  const account = intake.ledger.open(name, inLog ? 'POIs of a visit log' : found.title);
  const reporter = inLog ? { reject() {}, remark() {} } : account;
  const positionIn = checkedPositions(found, intake, reporter);
  const pois = new Map<string, PoiList['pois'][number]>();
  for await (const rows of batches) {
    for (const row of rows) {
      const poi = attempt(reporter, row, () => ({
        ...poiIn(row, name, positionIn(row)),
        line: row.line,
        city: row.value('city'),
      }));
      if (!poi) continue;
      // A log repeats its POIs, and reference lists may have two of one name.
      const key = inLog || found.table.has('poi') ? `${poi.city}\t${poi.id}` : String(row.line);
      const earlier = pois.get(key);
      if (!earlier || (inLog && (poi.lat - earlier.lat || poi.lon - earlier.lon) < 0)) pois.set(key, poi);
      else if (!inLog) account.duplicate(row.line, `line ${earlier.line} has a POI with its id`);
    }
    intake.progress(`Reading ${name}`);
  }
  return { place: placeInName(name), account, pois: [...pois.values()] };
}

async function foundCities(positions: Position[]): Promise<string[]> {
  if (positions.length === 0) return [];
  const order = positions.toSorted((a, b) => a.lat - b.lat || a.lon - b.lon);
  const { findCities } = await import('./find-cities.ts');
  const { names, city } = findCities(
    Float64Array.from(order, ({ lat }) => lat),
    Float64Array.from(order, ({ lon }) => lon),
  );
  const found = new Map(order.map((position, at) => [position, names[city[at]]]));
  return positions.map((position) => found.get(position)!);
}

/** A list that comes with its visit log is of the city in their names. Any other POI joins the photos around it. */
export async function addPoiList(
  { writer, request }: Intake,
  { place, account, pois }: PoiList,
  isVisited: boolean,
): Promise<void> {
  for (const poi of pois)
    poi.city = request.city ?? (poi.city || (isVisited || request.cityFromFile ? place : ''));
  if (pois.length > 0 && pois[0].city && pois.every(({ city }) => city === pois[0].city)) {
    const centre = { lat: median(pois.map(({ lat }) => lat)), lon: median(pois.map(({ lon }) => lon)) };
    for (const poi of pois)
      if (metresBetween(poi, centre) > STRAY_METRES)
        account.remark(poi.line, 'it lies over 100 km from most of the others');
  }
  if (pois.some(({ city }) => !city)) {
    const sketch = sketchCities(writer.workspace);
    for (const poi of pois) poi.city ||= nearest(sketch, poi)?.city ?? '';
    const homeless = pois.filter(({ city }) => !city);
    (await foundCities(homeless)).forEach((city, at) => (homeless[at].city = city));
  }
  for (const poi of pois) {
    if (writer.addPoi({ ...poi, list: place }).isNew) account.counts.pois++;
    else account.duplicate(poi.line, 'the same POI is there already');
  }
}

/** The log's POIs are in the list named `place`, or else in those of its city. */
export async function addVisitLog(intake: Intake, found: RecognisedTable, place: string): Promise<void> {
  const { name } = found.table;
  const listed = readListedPois(intake.writer.workspace);
  const { city = place } = intake.request;
  const ofList = listed.filter((poi) => foldCityName(poi.list) === foldCityName(place));
  const pois =
    ofList.length > 0 ? ofList : listed.filter((poi) => foldCityName(poi.city) === foldCityName(city));
  if (pois.length === 0)
    throw new UserError(`${name} is a visit log, but its list of POIs is missing. Import the two together.`);
  const byId = Map.groupBy(pois, (poi) => poi.id);

  function poiOf(row: ImportRow): StoredPoi {
    const id = idIn(row, 'poi', name);
    const named = byId.get(id) ?? row.fail(`the POI ${quoted(id)} is not in the list`);
    const wanted = foldCityName(intake.request.city ?? row.value('city'));
    const fitting =
      named.length > 1 && wanted ? named.filter((poi) => foldCityName(poi.city) === wanted) : named;
    if (fitting.length === 1) return fitting[0];
    throw new UserError(
      `${name}, line ${row.line}: two lists of POIs in this workspace have the id ${quoted(id)}. Import into a new workspace, or under another city's name.`,
    );
  }

  const account = intake.ledger.open(name, found.title);
  const read = visitReader(name);
  const notes = new Notes();
  function visitIn(row: ImportRow): PhotoRecord | void {
    const poi = poiOf(row);
    const exclusion = intake.filters.excludes(poi);
    return exclusion ? notes.reject(row.line, exclusion) : read(row, poi);
  }
  for await (const rows of readRows(found.table, notes, visitIn)) {
    store(intake, account, rows);
    intake.progress(`Importing ${name}`);
  }
}
