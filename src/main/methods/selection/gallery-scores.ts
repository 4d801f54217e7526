// Precision, cluster recall and their F1, as MediaEval's diverse image retrieval task measures a gallery.
import type { GalleryScores } from '../../../shared/api/selection.ts';

export interface Truth {
  relevant: boolean;
  /** The view that a relevant photo shows. */
  cluster: number | null;
}

export const truthOf = (labels: { relevant: number | null; diversityCluster: number | null }): Truth => ({
  relevant: labels.relevant === 1,
  cluster: labels.relevant === 1 ? labels.diversityCluster : null,
});

/** Places that a gallery leaves empty, though photos remain, are misses. */
export function scoreGallery(gallery: number[], truth: Truth[], size: number): GalleryScores {
  const shown = gallery.map((photo) => truth[photo]);
  const views = (photos: Truth[]): number => new Set(photos.flatMap(({ cluster }) => cluster ?? [])).size;
  const precision = shown.filter(({ relevant }) => relevant).length / Math.min(size, truth.length);
  const clusterRecall = views(shown) / views(truth) || 0;
  return { precision, clusterRecall, f1: (2 * precision * clusterRecall) / (precision + clusterRecall) || 0 };
}
