// Quality, not speed: the names of the landmarks' POIs against their known ones, and those of each park's ten most
// visited POIs against model-labelled verdicts.
import { hash } from 'node:crypto';
import { photosStage } from '../../src/main/engine/corpus/photos.ts';
import { photoPoisStage } from '../../src/main/engine/corpus/places/histories.ts';
import type { Engine } from '../../src/main/engine/engine.ts';
import { nameOfPlace } from '../../src/main/import/gazetteer.ts';
import { readTable } from '../../src/main/import/table/table.ts';
import { countUsers, keyOf } from '../../src/main/methods/places/naming/phrases.ts';
import { listCities } from '../../src/main/workspace/cities.ts';
import { addCorpus } from '../../src/main/workspace/write-photos.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { openEngine } from '../../test/support/engine.ts';
import { data, timed, type Result } from '../harness.ts';
import { SMALL_CLUSTERS } from '../invented-city.ts';
import { DESIGN_PARKS, VERDICTS } from '../name-verdicts.ts';

const MOST_VISITED = 10;

/** Where a landmark's label has its town too, or is not what it is called there. */
const OTHER_NAMES: Record<string, string[]> = {
  acropolis_athens: ['Acropolis'],
  amiens_cathedral: ['Cathédrale d’Amiens', 'Notre-Dame d’Amiens'],
  berlin_cathedral: ['Berliner Dom'],
  bok_tower_gardens: ['Bok Tower'],
  brandenburg_gate: ['Brandenburger Tor'],
  chartres_cathedral: ['Cathédrale de Chartres', 'Notre-Dame de Chartres'],
  christ_the_redeemer_rio: ['Christ the Redeemer', 'Cristo Redentor'],
  civic_center_san_francisco: ['Civic Center'],
  cologne_cathedral: ['Kölner Dom'],
  colosseum: ['Colosseo'],
  la_madeleine: ['Madeleine'],
};

/** The photos are imported without their labels. A landmark's POI is the one where most of its users were. */
export async function landmarkNames(engine: Engine): Promise<object> {
  const places = await readTable(data('landmarks/landmarks.csv'), { label: [], lat: [], lon: [] });
  const cityOf = new Map(
    places.rows.map((row) => [
      row.text('label'),
      nameOfPlace({ lat: row.degrees('lat')!, lon: row.degrees('lon')! }),
    ]),
  );
  const { rows } = await readTable(data('landmarks/photos.csv.gz'), {
    id: ['photo_id'],
    user: ['user_id'],
    label: [],
    title: [],
    tags: [],
    lat: [],
    lon: [],
  });
  const placed = rows.filter((row) => row.degrees('lat') !== undefined);
  addCorpus(engine.workspace, 'Landmarks', {
    photos: placed.map((row) => ({
      id: row.text('id'),
      user: row.text('user'),
      city: cityOf.get(row.text('label'))!,
      title: row.text('title'),
      tags: row.text('tags').split(' '),
      lat: row.degrees('lat'),
      lon: row.degrees('lon'),
    })),
  });
  const labelOf = new Map(placed.map((row) => [row.text('id'), row.text('label')]));
  const idOf = engine.workspace.prepare('SELECT source_id FROM photos WHERE id = ?').pluck();
  const params = { ...defaultParams, ...SMALL_CLUSTERS };
  const found: { label: string; name: string; user: number }[] = [];
  for (const city of listCities(engine.workspace)) {
    const { pois } = await engine.call('places.list', { params, city: city.key });
    const [{ row, user }, poiOfPhoto] = await engine.run((job) =>
      Promise.all([job.get(photosStage(city, params)), job.get(photoPoisStage(city, params))]),
    );
    poiOfPhoto.forEach((poi, photo) => {
      if (poi >= 0)
        found.push({
          label: labelOf.get(String(idOf.get(row[photo])))!,
          name: pois[poi].name,
          user: user[photo],
        });
    });
  }
  const named = Array.from(
    Map.groupBy(found, ({ label }) => label),
    ([label, photos]) => {
      const [[name]] = [...Map.groupBy(photos, (photo) => photo.name)].sort(
        (a, b) => countUsers(b[1]) - countUsers(a[1]),
      );
      const isRight =
        !/^Near |^[\d.]+ k?m /.test(name) &&
        [label, ...(OTHER_NAMES[label] ?? [])].some((known) => keyOf(name).includes(keyOf(known)));
      return { line: `${label}: ${name}`, isRight };
    },
  );
  const lines = (isRight: boolean): string[] =>
    named.filter((each) => each.isRight === isRight).map(({ line }) => line);
  return { landmarks: cityOf.size, withPoi: named.length, right: lines(true), wrong: lines(false) };
}

export async function parkNames(
  engine: Engine,
): Promise<Record<string, { design: boolean; digest: string; names: string[] }>> {
  const parks = await Array.fromAsync(listCities(engine.workspace), async ({ key }) => {
    const { pois } = await engine.call('places.list', { params: {}, city: key });
    const names = pois
      .toSorted((a, b) => b.visitors - a.visitors)
      .slice(0, MOST_VISITED)
      .map(({ name }) => name);
    const digest = hash('sha1', names.join('\n')).slice(0, 6);
    const verdicts = VERDICTS[key]?.[0] === digest ? VERDICTS[key][1] : '';
    return [
      key,
      {
        design: DESIGN_PARKS.includes(key),
        digest,
        names: names.map((name, at) => `${verdicts[at] ?? '?'} ${name}`),
      },
    ] as const;
  });
  return Object.fromEntries(parks.filter(([, { names }]) => names.length > 0));
}

/** How many names have each verdict, and the parks where under 80% are the place's own or a near neighbour's. */
export function tally(parks: Awaited<ReturnType<typeof parkNames>>, design: boolean): object {
  const chosen = Object.entries(parks).filter(([, park]) => park.design === design);
  const count = (names: string[], verdicts: string): number =>
    names.filter(([verdict]) => verdicts.includes(verdict)).length;
  const all = chosen.flatMap(([, { names }]) => names);
  const short = (verdicts: string): string[] =>
    chosen
      .filter(([, { names }]) => count(names, verdicts) < 0.8 * names.length)
      .map(([park, { names }]) => `${park} ${count(names, verdicts)}/${names.length}`);
  return {
    parks: chosen.length,
    pois: all.length,
    own: count(all, 'y'),
    near: count(all, 'n'),
    useless: count(all, '-'),
    unlabelled: count(all, '?'),
    short: short('yn'),
    shortByOwnNames: short('y'),
  };
}

export default async function (): Promise<Result> {
  const [landmarks, parks] = [openEngine(), openEngine()];
  const { seconds, value } = await timed(async () => {
    await parks.call('imports.run', { paths: [data('parks')] });
    const names = await parkNames(parks);
    return {
      landmarks: await landmarkNames(landmarks),
      designParks: tally(names, true),
      otherParks: tally(names, false),
      names,
    };
  }).finally(() => Promise.all([landmarks.close(), parks.close()]));
  return { timings: { cicerone: seconds }, ...value };
}
