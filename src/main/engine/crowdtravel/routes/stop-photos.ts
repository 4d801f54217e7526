// Each stop's best photos for a context.
import type { RoutePhotos } from '../../../../shared/api/routes.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { SELECTORS } from '../../../../shared/selectors.ts';
import {
  daytimeAt,
  monthAt,
  resolveContext,
  seasonOf,
  type ContextRequest,
} from '../../../../shared/travel-context.ts';
import { Random } from '../../../methods/math/random.ts';
import { filterByContext } from '../../../methods/routes/context-filter.ts';
import type { City } from '../../../workspace/cities.ts';
import { readPictures } from '../../../workspace/read-pictures.ts';
import type { Spot } from '../../../workspace/spots.ts';
import type { Job } from '../../core/job.ts';
import { chooseGallery, type Album } from '../selection/choose.ts';
import { findAlbum, narrowAlbum, albumsOf } from '../selection/albums.ts';
import { photoPoisStage } from '../../corpus/places/histories.ts';
import { photosStage } from '../../corpus/photos.ts';
import type { RouteSource } from './route-source.ts';

/** A POI may have thousands of photos, and each costs a pass through the image model the first time. */
const MOST_CANDIDATES = 40;

/** Gives a stop's photos in the context, and what was relaxed to find enough. */
export type AlbumFinder = (stop: number) => Promise<Album & { notes: string[] }>;

export async function attractionAlbums(
  job: Job,
  spot: Spot,
  { stops }: RouteSource,
  context: ContextRequest,
  params: Params,
): Promise<AlbumFinder> {
  const albums = await albumsOf(job, spot);
  return (stop) => {
    const album = findAlbum(albums, stops[stop].name);
    return narrowAlbum(
      job,
      { ...album, photos: album.photos.filter(({ file }) => file) },
      context,
      params.stopPhotos,
    );
  };
}

export async function poiAlbums(
  job: Job,
  city: City,
  { stops, southern }: { stops: { name: string }[]; southern: boolean },
  context: ContextRequest,
  params: Params,
): Promise<AlbumFinder> {
  const [{ row }, pois] = await Promise.all([
    job.get(photosStage(city, params)),
    job.get(photoPoisStage(city, params)),
  ]);
  return async (stop) => {
    const pictures = readPictures(
      job.workspace,
      row.filter((_, photo) => pois[photo] === stop),
    );
    const contexts = pictures.map(({ time }) => ({
      season: time ? seasonOf(monthAt(time), southern) : undefined,
      daytime: daytimeAt(time),
    }));
    const { chosen, note } = filterByContext(
      contexts,
      resolveContext(context, southern),
      params.stopPhotos,
      'photos',
    );
    const sample = new Random(params.seed, 'stop photos', stop).shuffle(chosen).slice(0, MOST_CANDIDATES);
    return {
      name: stops[stop].name,
      photos: Array.from(sample, (photo) => ({ ...pictures[photo], level: null, rank: null })),
      notes: note ? [note] : [],
    };
  };
}

export async function routePhotos(
  job: Job<RoutePhotos>,
  albumAt: AlbumFinder,
  stops: number[],
  params: Params,
): Promise<RoutePhotos> {
  const found: RoutePhotos = { stops: {}, notes: [] };
  const sources = new Set<string>();
  for (const stop of stops) {
    const album = await albumAt(stop);
    if (album.photos.length === 0) continue;
    const { chosen, source } = await chooseGallery(job, album, params.routeSelector, {
      ...params,
      r: params.stopPhotos,
    });
    if (chosen.length === 0) continue;
    found.stops[stop] = { files: chosen.map(({ file }) => file!), notes: album.notes };
    sources.add(source);
    job.partial(() => found);
  }
  const isRelaxed = Object.values(found.stops).some(({ notes }) => notes.length > 0);
  if (sources.size === 0) return { ...found, notes: ['There are no pictures of these stops.'] };
  const chosenBy = `Photos chosen by ${SELECTORS[params.routeSelector].label} on ${[...sources].join(' and ')}`;
  return {
    ...found,
    notes: [`${chosenBy}${isRelaxed ? ', in a relaxed context where too few match' : ''}.`],
  };
}
