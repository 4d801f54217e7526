import type { Selector } from '../../../../shared/selectors.ts';
import { Random } from '../../../methods/math/random.ts';
import type { DescribedAlbum } from '../../../methods/selection/album.ts';
import { cuesOf } from '../../../methods/selection/cues.ts';
import type { Truth } from '../../../methods/selection/gallery-scores.ts';
import { selectors, type Settings } from '../../../methods/selection/selectors.ts';
import type { Control } from '../../core/control.ts';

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
