import type { ImageMetadata } from '../../import/image-metadata.ts';
import type { Position } from '../../methods/math/geo.ts';
import { predictHeldOut, type Attempts } from '../../methods/routes/planning/leave-one-out.ts';
import type { Trajectory } from '../../methods/routes/trajectory.ts';
import type { Control } from '../core/control.ts';

export function predictRoutes(
  input: { positions: Position[]; trajectories: Trajectory[]; cases: number[]; seed: number },
  { checkpoint }: Control,
): Attempts[] {
  const { positions, trajectories, cases, seed } = input;
  return cases.map((heldOut, done) => {
    checkpoint(done / cases.length);
    return predictHeldOut(positions, trajectories, heldOut, seed);
  });
}

export async function readOwnPhotos(folder: string, { checkpoint }: Control): Promise<ImageMetadata[]> {
  const { readPhotoFolders } = await import('../../import/image-metadata.ts');
  return (await readPhotoFolders([folder], checkpoint)).photos;
}
