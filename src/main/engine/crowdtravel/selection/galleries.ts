// Several selectors' galleries of one attraction.
import type { Galleries, Gallery, ShownPhoto } from '../../../../shared/api/selection.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Selector } from '../../../../shared/selectors.ts';
import { scoreGallery, truthOf } from '../../../methods/selection/gallery-scores.ts';
import type { Job } from '../../core/job.ts';
import { chooseGallery, type AlbumPhoto } from './choose.ts';
import { catchUserError } from '../../core/catch-user-error.ts';
import { isLabelled, type AttractionAlbum, type NarrowedAlbum } from './albums.ts';

const CAPTION_LETTERS = 120;

export const NO_LEVELS_NOTE = 'No two authors have different levels, so CrowdRank is PhotoRank here.';

export const hasLevels = ({ photos }: AttractionAlbum): boolean =>
  new Set(photos.map(({ level }) => level ?? 1)).size > 1;

export const shownPhoto = ({ sourceId, file, text }: AlbumPhoto): ShownPhoto => ({
  sourceId,
  file,
  caption: [...text.replaceAll(/\s+/g, ' ').trim()].slice(0, CAPTION_LETTERS).join(''),
});

export const noPictures = (name: string): UserError =>
  new UserError(
    `No photo of ${name} has a readable image or imported descriptors. Import albums, label the travelogues’ photos in Matching, or import vectors.`,
  );

export async function galleriesOf(
  job: Job,
  album: NarrowedAlbum,
  methods: Selector[],
  params: Params,
): Promise<Galleries> {
  const { photos } = await chooseGallery(job, album, 'order', params);
  if (photos.length === 0) throw noPictures(album.name);
  const truth = isLabelled(album) ? photos.map(truthOf) : undefined;
  async function galleryBy(method: Selector): Promise<Omit<Gallery, 'method'>> {
    const { places, source } = await chooseGallery(job, album, method, params);
    return {
      source,
      photos: places.map((photo) => ({ ...shownPhoto(photos[photo]), ...truth?.[photo] })),
      scores: truth && scoreGallery(places, truth, params.r),
    };
  }
  const galleries = methods.map(async (method) => ({
    method,
    photos: [],
    ...(await catchUserError(galleryBy(method), job)),
  }));
  const missing = album.unseen + album.photos.length - photos.length;
  return {
    attraction: album.name,
    candidates: photos.length,
    galleries: await Promise.all(galleries),
    notes: [
      ...album.notes,
      ...(missing > 0 ? [`${missing} photos have no readable image or descriptors, and were left out.`] : []),
      ...(hasLevels(album) ? [] : [NO_LEVELS_NOTE]),
      ...(truth
        ? [
            'Our selector’s shipped weights were fitted on Div150Cred’s 30 development landmarks: on those, only the cross-validated scores are fair.',
          ]
        : []),
    ],
  };
}
