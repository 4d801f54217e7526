// Several selectors' galleries of one attraction.
import type { Galleries, Gallery, ShownPhoto } from '../../../../shared/api/selection.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Selector } from '../../../../shared/selectors.ts';
import { scoreGallery, truthOf } from '../../../methods/selection/gallery-scores.ts';
import type { Job } from '../../core/job.ts';
import { chooseGallery, type PoolPhoto } from './choose.ts';
import { orLack } from './or-lack.ts';
import { isLabelled, type AttractionPool, type NarrowPool } from './pools.ts';

const CAPTION_LETTERS = 120;

export const NO_LEVELS_NOTE = 'No two authors have different levels, so CrowdRank is PhotoRank here.';

export const hasLevels = ({ photos }: AttractionPool): boolean =>
  new Set(photos.map(({ level }) => level ?? 1)).size > 1;

export const shownPhoto = ({ sourceId, file, text }: PoolPhoto): ShownPhoto => ({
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
  pool: NarrowPool,
  methods: Selector[],
  params: Params,
): Promise<Galleries> {
  const { photos } = await chooseGallery(job, pool, 'order', params);
  if (photos.length === 0) throw noPictures(pool.name);
  const truth = isLabelled(pool) ? photos.map(truthOf) : undefined;
  async function galleryBy(method: Selector): Promise<Omit<Gallery, 'method'>> {
    const { places, source } = await chooseGallery(job, pool, method, params);
    return {
      source,
      photos: places.map((photo) => ({ ...shownPhoto(photos[photo]), ...truth?.[photo] })),
      scores: truth && scoreGallery(places, truth, params.r),
    };
  }
  const galleries = methods.map(async (method) => ({
    method,
    photos: [],
    ...(await orLack(galleryBy(method), job)),
  }));
  const missing = pool.unseen + pool.photos.length - photos.length;
  return {
    attraction: pool.name,
    candidates: photos.length,
    galleries: await Promise.all(galleries),
    notes: [
      ...pool.notes,
      ...(missing > 0 ? [`${missing} photos have no readable image or descriptors, and were left out.`] : []),
      ...(hasLevels(pool) ? [] : [NO_LEVELS_NOTE]),
      ...(truth
        ? [
            'Our selector’s shipped weights were fitted on Div150Cred’s 30 development landmarks: on those, only the cross-validated scores are fair.',
          ]
        : []),
    ],
  };
}
