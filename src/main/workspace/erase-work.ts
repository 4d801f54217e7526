// The part of a removal that concerns the user's own work: only what quotes the removed data goes, and it is named.
import type { MatchingEvaluation } from '../../shared/api/matching.ts';
import type { RouteAdvice, RouteStop } from '../../shared/api/routes.ts';
import type { RunSummary } from '../../shared/api/runs.ts';
import type { SelectionEvaluation } from '../../shared/api/selection.ts';
import { withKey } from '../../shared/names.ts';
import { atcfParameters } from '../../shared/parameters/atcf.ts';
import { isPlaced, parsePoiKey } from '../../shared/place.ts';
import { counted } from '../../shared/wording.ts';
import type { Classifier } from '../methods/matching/train.ts';
import { words } from '../methods/text/words.ts';
import { listAllCities, type City } from './cities.ts';
import { eraseFromVotes } from './gallery-votes.ts';
import { deleteModel, listModels, readModel } from './matching-models.ts';
import { cityFingerprintOf, deleteRuns, lastImportOf, listRuns, readRun, restOnAllImports } from './runs.ts';
import { listSpots, readAttractions } from './spots.ts';
import { deleteOrphanStudies } from './studies.ts';
import { keepMarks, readUserState } from './user-state.ts';
import { watch } from './watch.ts';
import type { Workspace } from './workspace.ts';

/** In degrees: a mined POI is gone once no photo is this near. Its centre may lie a whole bandwidth from them. */
const POI_REACH = Math.max(...atcfParameters.bandwidth.stops);

type Quoted = Pick<RouteStop, 'name'> & Partial<RouteStop>;

/** The runs that list places. All others hold only scores. */
const PLACES_IN: Record<string, (result: never) => Quoted[]> = {
  'routes.recommend': ({ advice }: { advice: RouteAdvice[] }) =>
    advice.flatMap(({ routes }) => routes.flatMap(({ stops }) => stops)),
  'matching.evaluate': ({ attractions }: MatchingEvaluation) => attractions.map((name) => ({ name })),
  'selection.evaluate': ({ attractions }: SelectionEvaluation) => attractions,
};

const factsOf = ({ name, lat, lon }: Quoted): string[] => (lat == null ? [name] : [name, `${lat},${lon}`]);

const attractionFacts = (workspace: Workspace): string[] =>
  listSpots(workspace)
    .flatMap(({ id }) => readAttractions(workspace, id))
    .flatMap((attraction) => [...factsOf(attraction), ...attraction.aliases]);

function wordsToLearnFrom(workspace: Workspace): string[] {
  if (!workspace.prepare('SELECT 1 FROM matching_models').get()) return [];
  const texts = workspace.prepare('SELECT DISTINCT text FROM spot_photos').pluck().all() as string[];
  return texts.flatMap((text) => words(text));
}

/** Any photo may have named or placed a city's POI, so its routes stay only if the city is as it was, or as they saw it. */
function eraseRuns(
  workspace: Workspace,
  runs: RunSummary[],
  before: City[],
  goneFacts: Set<string>,
): string[] {
  const after = new Map(listAllCities(workspace).map(({ key, fingerprint }) => [key, fingerprint]));
  const doomed = runs.filter(({ id, call, input }) => {
    const key = input.city as string | undefined;
    if (key === undefined)
      return PLACES_IN[call](readRun(workspace, id).result as never)
        .flatMap(factsOf)
        .some((fact) => goneFacts.has(fact));
    const city =
      withKey(before, key) ?? before.find(({ formerNames }) => formerNames.split('\n').includes(key));
    const now = city && after.get(city.key);
    return city && (now === undefined || ![city.fingerprint, cityFingerprintOf(workspace, id)].includes(now));
  });
  deleteRuns(
    workspace,
    doomed.map(({ id }) => id),
  );
  // Rows that the others quote may have passed to a later import.
  for (const { id } of runs) restOnAllImports(workspace, id);
  return doomed.map(({ id, name }) => `run ${id} (${name})`).reverse();
}

/** A model holds its attractions' names and the words of its photos' texts. */
function eraseModels(workspace: Workspace, goneFacts: Set<string>, goneWords: Set<string>): void {
  for (const model of listSpots(workspace).flatMap((spot) => listModels(workspace, spot))) {
    const { vocabulary } = (readModel(workspace, model) as { classifier: Classifier }).classifier;
    if (
      model.attractions.some((name) => goneFacts.has(name)) ||
      vocabulary.some((word) => goneWords.has(word))
    )
      deleteModel(workspace, model);
  }
}

const placeIn = (city: string, poi: string): string => JSON.stringify([city, poi]);

/** Of the places that the user has named or marked, those of which the city holds something. */
function knownPlaces(workspace: Workspace): string[] {
  const own = [
    ...(workspace.prepare('SELECT city, poi FROM poi_names').raw().all() as string[][]),
    ...readUserState(workspace).marks.map(({ city, place }) => [city, place]),
  ];
  const inCity = 'city = (SELECT id FROM cities WHERE key = @city)';
  const listed = workspace.prepare(`SELECT 1 FROM listed_pois WHERE ${inCity} AND source_id = @id`);
  const photographed = workspace.prepare(
    `SELECT 1 FROM photos WHERE ${inCity} AND abs(lat - @lat) < ${POI_REACH} AND abs(lon - @lon) < ${POI_REACH}`,
  );
  return own.flatMap(([city, key]) => {
    const poi = parsePoiKey(key);
    const isKnown = poi.id
      ? listed.get({ city, ...poi })
      : isPlaced(poi) && photographed.get({ city, ...poi });
    return isKnown ? placeIn(city, key) : [];
  });
}

function erasePlaces(workspace: Workspace, gone: Set<string>): void {
  const cities = new Set(listAllCities(workspace).map(({ key }) => key));
  const stays = (city: string, poi: string): boolean => cities.has(city) && !gone.has(placeIn(city, poi));
  workspace
    .function('stays', (city: string, poi: string) => Number(stays(city, poi)))
    .exec('DELETE FROM poi_names WHERE NOT stays(city, poi)');
  keepMarks(workspace, ({ city, place }) => stays(city, place));
}

function countWork(workspace: Workspace): Record<string, number> {
  const rows = (table: string): number =>
    workspace.prepare(`SELECT count(*) FROM ${table}`).pluck().get() as number;
  return {
    'trained model': rows('matching_models'),
    vote: rows('gallery_votes'),
    'POI name': rows('poi_names'),
    'trip mark': readUserState(workspace).marks.length,
  };
}

/** Call it before a removal, and the function that it gives after. That one says what it deleted, a phrase for each kind. */
export function watchWork(workspace: Workspace, undone?: number): () => string[] {
  const quoting = listRuns(workspace).filter(
    ({ id, call }) => Object.hasOwn(PLACES_IN, call) && lastImportOf(workspace, id) >= (undone ?? 0),
  );
  const cities = listAllCities(workspace);
  const counts = countWork(workspace);
  const [goneFacts, goneWords, gonePlaces] = [attractionFacts, wordsToLearnFrom, knownPlaces].map((read) =>
    watch(() => read(workspace)),
  );
  return () => {
    const facts = goneFacts();
    const runs = eraseRuns(workspace, quoting, cities, facts);
    eraseModels(workspace, facts, goneWords());
    deleteOrphanStudies(workspace);
    eraseFromVotes(workspace, facts);
    erasePlaces(workspace, gonePlaces());
    const others = Object.entries(countWork(workspace)).flatMap(([kind, left]) =>
      left < counts[kind] ? counted(counts[kind] - left, kind) : [],
    );
    return [...runs, ...others];
  };
}
