import type { Selector } from '../../../../shared/selectors.ts';
import type { ImageMetadata } from '../../../import/image-metadata.ts';
import type { Position } from '../../../methods/math/geo.ts';
import { Random } from '../../../methods/math/random.ts';
import { predictHeldOut, type Attempts } from '../../../methods/routes/planning/leave-one-out.ts';
import type { History } from '../../../methods/routes/planning/trajectories.ts';
import type { DescribedAlbum } from '../../../methods/selection/album.ts';
import { cuesOf } from '../../../methods/selection/cues.ts';
import type { Truth } from '../../../methods/selection/gallery-scores.ts';
import { selectors, type Settings } from '../../../methods/selection/selectors.ts';
import type { Control } from '../../core/control.ts';

export function predictRoutes(
  input: { positions: Position[]; history: History; cases: number[]; seed: number },
  { checkpoint }: Control,
): Attempts[] {
  const { positions, history, cases, seed } = input;
  return cases.map((heldOut, done) => {
    checkpoint(done / cases.length);
    return predictHeldOut(positions, history, heldOut, seed);
  });
}

export const select = ({
  method,
  album,
  settings,
}: {
  method: Selector;
  album: DescribedAlbum;
  settings: Settings;
}): number[] => selectors[method](album, settings);

export async function crossValidate(
  { albums, truths, size, seed }: { albums: DescribedAlbum[]; truths: Truth[][]; size: number; seed: number },
  { checkpoint }: Control,
): Promise<number[][]> {
  const { crossValidatedGalleries } = await import('../../../methods/selection/coverage-training.ts');
  const examples = albums.map((album, at) => {
    checkpoint(at / albums.length / 2);
    return { cues: cuesOf(album), truth: truths[at] };
  });
  return crossValidatedGalleries(examples, size, new Random(seed, 'coverage'), (done) =>
    checkpoint(0.5 + done / 2),
  );
}

export async function readOwnPhotos(folder: string, { checkpoint }: Control): Promise<ImageMetadata[]> {
  const { readPhotoFolders } = await import('../../../import/image-metadata.ts');
  return (await readPhotoFolders([folder], checkpoint)).photos;
}
