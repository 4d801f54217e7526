// What a spot holds, for a person to check: its attractions, its contexts, and each travelogue as it was read.
import type { SpotDetails, TravelogueInFull } from '../../../../shared/api/travelogues.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Table } from '../../../../shared/figure.ts';
import { COMPANIONS, DAYTIMES, SEASONS, type TravelContext } from '../../../../shared/travel-context.ts';
import { formatCount } from '../../../../shared/wording.ts';
import { listSpotImports } from '../../../workspace/spot-imports.ts';
import { readAttractions, summariseSpot, type Spot } from '../../../workspace/spots.ts';
import { interleave, readPlacedPhotos, readTravelogues } from '../../../workspace/travelogues.ts';
import type { Context } from '../../core/stage.ts';
import { outlinesStage } from './outlines.ts';
import { spotPhotosStage } from './spot-stages.ts';

function contextTable(contexts: TravelContext[]): Table {
  const count = (wanted: TravelContext): number =>
    contexts.filter((context) =>
      Object.entries(wanted).every(([facet, value]) => context[facet as keyof TravelContext] === value),
    ).length;
  const named = <Key extends string>(options: Record<Key, string>): [Key | undefined, string][] => [
    ...(Object.entries(options) as [Key, string][]),
    [undefined, 'Unknown'],
  ];
  const daytimes = named(DAYTIMES).map(
    ([daytime, name]) => `${name.toLowerCase()} ${formatCount(count({ daytime }))}`,
  );
  return {
    title: 'Travelogues by context',
    columns: ['Companions', ...named(SEASONS).map(([, name]) => name)],
    rows: named(COMPANIONS).map(([companions, name]) => [
      name,
      ...named(SEASONS).map(([season]) => count({ companions, season })),
    ]),
    notes: [`Time of day: ${daytimes.join(', ')}.`],
  };
}

export async function spotDetails({ workspace, get }: Context, spot: Spot): Promise<SpotDetails> {
  const [outlines, photos] = await Promise.all([get(outlinesStage(spot)), get(spotPhotosStage(spot))]);
  const photosOf = Map.groupBy(photos, (photo) => photo.attraction);
  const visits = Map.groupBy(
    outlines.flatMap(({ days }) => [...new Set(days.flat())]),
    (stop) => stop,
  );
  const sights = readAttractions(workspace, spot.id).map(({ id, name, aliases, lat, lon }, index) => ({
    name,
    aliases,
    travelogues: visits.get(index)?.length ?? 0,
    photos: photosOf.get(id)?.length ?? 0,
    lat,
    lon,
  }));
  return {
    ...summariseSpot(workspace, spot),
    sights: sights.sort((a, b) => b.travelogues - a.travelogues || b.photos - a.photos),
    contextTable: contextTable(outlines.map(({ context }) => context)),
    imports: listSpotImports(workspace, spot.id),
  };
}

export async function travelogueInFull(
  { workspace, get }: Context,
  spot: Spot,
  id: number,
): Promise<TravelogueInFull> {
  const outline = (await get(outlinesStage(spot))).find((each) => each.id === id);
  if (!outline) throw new UserError(`${spot.name} has no travelogue ${id}.`);
  const [{ text, ...heading }] = readTravelogues(workspace, spot, [id]);
  const attractions = readAttractions(workspace, spot.id);
  const photos = readPlacedPhotos(workspace, spot.id).filter((photo) => photo.travelogue === id);
  return {
    ...heading,
    route: [...new Set(outline.days.flat())].map((stop) => attractions[stop].name),
    blocks: interleave(text, photos).map((piece) =>
      typeof piece === 'string'
        ? { text: piece.trim() }
        : {
            file: piece.file,
            attraction: attractions.find((each) => each.id === piece.attraction)?.name ?? null,
          },
    ),
  };
}
