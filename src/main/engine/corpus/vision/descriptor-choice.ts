// Which descriptor stands for a set of photos: imported vectors, the image model's features or SIFT visual words.
import type { Params } from '../../../../shared/parameters/index.ts';
import { listVectorParts, vectorReader } from '../../../workspace/imported-vectors.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { hasImageModel, imageModel } from './model.ts';

export type ImageDescriptor = Exclude<Params['descriptor'], 'tags'>;

export interface Pictured {
  sourceId: string;
  file: string | null;
}

/** Gives whether a photo has an imported vector, in all its parts. */
export function importedVectorTest(workspace: Workspace): (photo: Pictured) => boolean {
  const [parts, read] = [listVectorParts(workspace), vectorReader(workspace)];
  return ({ sourceId }) => parts.length > 0 && parts.every((part) => read(part, sourceId));
}

/** Imported vectors if they cover as many photos as image files do, else the model if it is there. None if no photo has either. */
export function bestDescriptor(workspace: Workspace, photos: Pictured[]): ImageDescriptor | undefined {
  const files = photos.filter(({ file }) => file).length;
  const imported = photos.filter(importedVectorTest(workspace)).length;
  if (files + imported === 0) return undefined;
  if (imported >= files) return 'imported';
  return hasImageModel(workspace) ? 'resnet' : 'sift';
}

/** What a note calls it. */
export const descriptorName = (workspace: Workspace, descriptor: ImageDescriptor): string =>
  ({
    sift: 'SIFT visual words',
    imported: 'imported vectors',
    resnet: `${imageModel(workspace).name} features`,
  })[descriptor];
