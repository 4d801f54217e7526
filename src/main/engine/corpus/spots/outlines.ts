// A travelogue's route is its attractions in order of first appearance, in its text and in its matched photos
// (CrowdTravel IV-C). A row of a route table states its route.
import { hash } from 'node:crypto';
import { defaultParams } from '../../../../shared/parameters/index.ts';
import type { TravelContext } from '../../../../shared/travel-context.ts';
import { foldName, mentionFinder, ownersOfNames } from '../../../methods/routes/names.ts';
import { readAttractions, type Spot } from '../../../workspace/spots.ts';
import {
  interleave,
  readPlacedPhotos,
  readStatedRoutes,
  readTravelogues,
} from '../../../workspace/travelogues.ts';
import { openWorkspace } from '../../../workspace/workspace.ts';
import type { Control } from '../../core/control.ts';
import { stage, type Stage } from '../../core/stage.ts';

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
    // With no author, reposts of one travelogue are still known by their title or their opening.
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
      work('spots', 'outlineTravelogues', { file: workspace.name, spot }),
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
