// The roots of every CrowdTravel stage: what a spot holds, keyed by its revisions.
import { defaultParams } from '../../../../shared/parameters/index.ts';
import { readSpotPhotos, type SpotPhoto } from '../../../workspace/spot-photos.ts';
import type { Spot } from '../../../workspace/spots.ts';
import { stage, type Stage } from '../../core/stage.ts';

/** Its key changes with labels too. A stage that does not read labels puts `spot.revision` in its scope instead. */
export function spotPhotosStage(spot: Spot): Stage<SpotPhoto[]> {
  return stage({
    name: 'spotPhotos',
    params: defaultParams,
    inputs: {},
    scope: [spot.id, spot.revision, spot.labelRevision, spot.southern],
    compute: (_inputs, _params, { workspace }) => readSpotPhotos(workspace, spot),
  });
}
