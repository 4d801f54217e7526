// What the workspace knows of its images, and filling in what it lacks.
import { THUMBNAIL_SIDES, type FeatureName, type PhotosStatus } from '../../../../shared/api/photos.ts';
import { countFeatures, listImageFiles, listImageProblems } from '../../../workspace/image-files.ts';
import { describeVectors } from '../../../workspace/imported-vectors.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { Job } from '../../core/job.ts';
import { trainedClassifier } from './day-night.ts';
import { featureKey, imageFeatures, type Feature } from './features.ts';
import { hasImageModel, imageModel, ownModel, resnetWeightsFile } from './model.ts';

const featuresOf = (workspace: Workspace): Record<FeatureName, Feature> => ({
  thumbnails: { kind: 'thumbnail', side: THUMBNAIL_SIDES.small },
  sift: { kind: 'sift' },
  resnet: { kind: 'vector', model: imageModel(workspace) },
});

export function photosStatus(workspace: Workspace): PhotosStatus {
  const [own, counts] = [ownModel(workspace), countFeatures(workspace)];
  const done = Object.entries(featuresOf(workspace)).map(([name, feature]) => [
    name,
    counts.get(featureKey(feature)) ?? 0,
  ]);
  return {
    model: {
      name: imageModel(workspace).name,
      file: own?.file ?? resnetWeightsFile(),
      isOwn: !!own,
      isPresent: hasImageModel(workspace),
    },
    dayNight: trainedClassifier(workspace) ? 'trained' : own ? 'untrained' : 'shipped',
    images: listImageFiles(workspace).length,
    extracted: Object.fromEntries(done),
    problems: listImageProblems(workspace),
    vectors: describeVectors(workspace),
  };
}

export async function extractFeatures(job: Job, names: FeatureName[]): Promise<void> {
  const files = listImageFiles(job.workspace);
  for (const name of names)
    for await (const _stored of imageFeatures(job, featuresOf(job.workspace)[name], files));
}
