// A travelogue's route is its attractions in order of first appearance, in its text and in its matched photos
// (CrowdTravel IV-C). A row of a route table states its route.
import { hash } from 'node:crypto';
import { defaultParams, type Params } from '../../../shared/parameters/index.ts';
import type { TravelContext } from '../../../shared/travel-context.ts';
import { foldName, mentionFinder, ownersOfNames } from '../../methods/routes/names.ts';
import { packTrips } from '../../methods/routes/trips.ts';
import { readAttractions, type Spot } from '../../workspace/spots.ts';
import {
  interleave,
  readPlacedPhotos,
  readStatedRoutes,
  readTravelogues,
} from '../../workspace/travelogues.ts';
import { openWorkspace } from '../../workspace/workspace.ts';
import type { Control } from '../control.ts';
import { stage, type Stage } from '../stage.ts';
import type { RouteSource } from './route-source.ts';

/** With fewer travellers than this, routes say more about them than about the place. */
const FEW_TRAVELLERS = 200;

export interface Outline {
  id: number;
  context: TravelContext;
  traveller: string;
  /** Its stops day by day, as indices of attractions. A photo, whose label may change, stands as minus its id. */
  days: number[][];
}

/** Reads every text once, on a worker. */
export function outlineTravelogues(
  { file, spot }: { file: string; spot: Spot },
  control: Control,
): Outline[] {
  using cleanUp = new DisposableStack();
  const workspace = cleanUp.adopt(openWorkspace(file), (opened) => opened.close());
  const attractions = readAttractions(workspace, spot.id);
  const names = attractions.map(({ name, aliases }) => [name, ...aliases]);
  const [mentionsIn, owners] = [mentionFinder(names), ownersOfNames(names)];
  const indexOf = new Map(attractions.map(({ id, name }) => [id, owners.get(foldName(name))!]));
  const stated = readStatedRoutes(workspace, spot.id);
  const photos = Map.groupBy(readPlacedPhotos(workspace, spot.id), (photo) => photo.travelogue);
  return readTravelogues(workspace, spot).map(({ id, title, author, context, text }, at, all) => {
    control.checkpoint(at / all.length);
    const days = stated.get(id)?.map((day) => day.map((attraction) => indexOf.get(attraction)!)) ?? [
      interleave(text, photos.get(id) ?? []).flatMap((piece) =>
        typeof piece === 'string' ? mentionsIn(piece) : -piece.id,
      ),
    ];
    // With no author, reposts of one trip are still known by their title or their opening.
    const traveller = author ?? (title || (text ? hash('sha1', text.slice(0, 200)) : `${id}`));
    return { id, context, traveller, days };
  });
}

/** Each travelogue's outline, with its photos replaced by the attractions that they are now taken to show. */
export function outlinesStage(spot: Spot): Stage<Outline[]> {
  const read = stage({
    name: 'travelogueOutlines',
    params: defaultParams,
    inputs: {},
    scope: [spot.id, spot.revision, spot.southern],
    persist: true,
    label: 'Finding attractions in travelogues',
    compute: (_inputs, _params, { work, workspace }) =>
      work('routes', 'outlineTravelogues', { file: workspace.name, spot }),
  });
  return stage({
    name: 'labelledOutlines',
    params: defaultParams,
    inputs: { read },
    scope: spot.labelRevision,
    compute({ read }, _params, { workspace }) {
      const indexOf = new Map<number | null, number>(
        readAttractions(workspace, spot.id).map(({ id }, index) => [id, index]),
      );
      const shown = new Map(
        readPlacedPhotos(workspace, spot.id).map(({ id, attraction }) => [-id, indexOf.get(attraction)]),
      );
      const labelled = (day: number[]): number[] =>
        day.flatMap((step) => (step < 0 ? (shown.get(step) ?? []) : step));
      return shown.size > 0
        ? read.map((outline) => ({ ...outline, days: outline.days.map(labelled) }))
        : read;
    },
  });
}

export function spotRoutesStage(spot: Spot, params: Params): Stage<RouteSource> {
  return stage({
    name: 'spotRoutes',
    params,
    inputs: { outlines: outlinesStage(spot) },
    compute({ outlines }, { routeByDay }, { workspace }) {
      const stops = readAttractions(workspace, spot.id).map(({ name, lat, lon }, id) => ({
        id,
        name,
        lat,
        lon,
      }));
      const taken = outlines.flatMap(({ days, context, traveller }) =>
        (routeByDay ? days : [days.flat()]).map((stops) => ({ stops, context, traveller })),
      );
      const trips = packTrips(taken, stops.length);
      const [used, all] = [trips.contexts.length, taken.length].map((count) => count.toLocaleString('en'));
      const notes = [
        `A trip is a ${routeByDay ? 'day of a ' : ''}travelogue with two attractions or more: ${used} of ${all}.`,
      ];
      const authors = trips.travellerNames.length;
      if (authors > 0 && authors < FEW_TRAVELLERS)
        notes.push(`At most ${authors} authors wrote them, so these routes are a demonstration only.`);
      return { name: spot.name, southern: spot.southern, stops, trips, notes };
    },
  });
}
