// Which of a spot's photos each attraction's gallery is chosen from.
import { UserError } from '../../../../shared/errors.ts';
import {
  resolveContext,
  type ContextRequest,
  type TravelContext,
} from '../../../../shared/travel-context.ts';
import { formatCount } from '../../../../shared/wording.ts';
import { filterByContext } from '../../../methods/routes/context-filter.ts';
import type { SpotPhoto } from '../../../workspace/spot-photos.ts';
import { readAttractions, type Spot } from '../../../workspace/spots.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { Job } from '../../core/job.ts';
import { spotPhotosStage } from '../../corpus/spots/spot-stages.ts';
import { nightProbabilities } from '../../corpus/vision/day-night.ts';
import { hasImageModel } from '../../corpus/vision/model.ts';
import type { Album } from './choose.ts';
import { importedVectorTest } from '../../corpus/vision/descriptor-choice.ts';
import { findAttraction } from '../../../methods/routes/names.ts';

export type AttractionAlbum = Album<Omit<SpotPhoto, 'rank'> & { rank: number | null }> & {
  id: number;
  aliases: string[];
};

/** Every pair of photos is compared, so the cost grows with the square of this. */
export const MOST_CANDIDATES = 2000;

export const isLabelled = ({ photos }: AttractionAlbum): boolean =>
  photos.some(({ relevant, diversityCluster }) => relevant === 1 && diversityCluster !== null);

/** One for each attraction, the most photographed first. */
export async function albumsOf(job: Job, spot: Spot): Promise<AttractionAlbum[]> {
  const byAttraction = Map.groupBy(await job.get(spotPhotosStage(spot)), ({ attraction }) => attraction);
  return readAttractions(job.workspace, spot.id)
    .map(({ id, name, aliases }) => {
      const photos = (byAttraction.get(id) ?? []).map((photo) => ({
        ...photo,
        // Only an album ranks its photos. An unsigned travelogue counts as one author.
        rank: photo.album === id ? photo.rank : null,
        author: photo.author ?? (photo.travelogue === null ? null : `travelogue ${photo.travelogue}`),
      }));
      return {
        id,
        name,
        aliases,
        spot,
        photos: [...Map.groupBy(photos, ({ file, id }) => file ?? id).values()].map(([first]) => first),
      };
    })
    .sort((a, b) => b.photos.length - a.photos.length);
}

/** With no name, the first. */
export function findAlbum(albums: AttractionAlbum[], name?: string): AttractionAlbum {
  if (albums.length === 0)
    throw new UserError('This spot has no attractions. Import albums or a list of them.');
  return albums[
    name === undefined
      ? 0
      : findAttraction(
          albums.map((each) => [each.name, ...each.aliases]),
          name,
        )
  ];
}

/** Where there is an image model, the pixels say whether it is day or night, as in the paper. */
async function contextsOf(
  job: Job,
  { photos }: AttractionAlbum,
  wanted: TravelContext,
): Promise<TravelContext[]> {
  const files =
    wanted.daytime && hasImageModel(job.workspace) ? photos.flatMap(({ file }) => file ?? []) : [];
  const chances = files.length > 0 ? await nightProbabilities(job, files) : [];
  const night = new Map(files.map((file, at) => [file as string | null, chances[at]]));
  return photos.map(({ context, file }) => {
    const chance = night.get(file) ?? NaN;
    return Number.isNaN(chance) ? context : { ...context, daytime: chance > 0.5 ? 'evening' : 'day' };
  });
}

/** Keeps the photos with an image file or a vector. No gallery can show the others, so they must not count toward a context. */
function withImages(workspace: Workspace, album: AttractionAlbum): AttractionAlbum {
  const hasVector = importedVectorTest(workspace);
  return { ...album, photos: album.photos.filter((photo) => photo.file || hasVector(photo)) };
}

/** `unseen` counts the photos that were left out for having neither an image nor a vector. */
export type NarrowedAlbum = AttractionAlbum & { notes: string[]; unseen: number };

/** The photos of that context, which is relaxed until `least` remain, and no more than can be compared. */
export async function narrowAlbum(
  job: Job,
  whole: AttractionAlbum,
  request: ContextRequest,
  least: number,
): Promise<NarrowedAlbum> {
  const album = withImages(job.workspace, whole);
  const wanted = resolveContext(request, album.spot!.southern);
  const { chosen, note } = filterByContext(await contextsOf(job, album, wanted), wanted, least, 'photos');
  const count = Math.min(chosen.length, MOST_CANDIDATES);
  const photos = Array.from(
    { length: count },
    (_, at) => album.photos[chosen[Math.floor((at * chosen.length) / count)]],
  );
  // It names no attraction, since saved scores keep their notes after a removal.
  const thinned =
    count < chosen.length &&
    `Of an album’s ${formatCount(chosen.length)} photos, ${formatCount(count)}, evenly spaced, were compared.`;
  return {
    ...album,
    photos,
    unseen: whole.photos.length - album.photos.length,
    notes: [note, thinned].filter((each) => typeof each === 'string'),
  };
}
