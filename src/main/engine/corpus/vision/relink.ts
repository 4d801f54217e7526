// Finds missing photos in the folder that the user points to, and lets the workspace read them there. Cameras reuse file names, so no file is
// matched by its name alone: one old folder stands for the new one, and known sizes must agree.
import { existsSync, realpathSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import type { Relinked } from '../../../../shared/api/photos.ts';
import { UserError } from '../../../../shared/errors.ts';
import { chooseImages, chosenImages } from '../../../workspace/chosen-paths.ts';
import { listImageFiles, moveImageFiles, type MovedFile } from '../../../workspace/image-files.ts';
import { imageReader } from '../../../workspace/images.ts';
import type { Job } from '../../core/job.ts';
import { sceneViewOf } from './drawn.ts';
import { stampOf } from './features.ts';

// The workspace may have been made on another system.
const partsOf = (path: string): string[] => path.replace(/[\\/]+$/, '').split(/[\\/]/);

export async function relink(job: Job, newFolder: string, oldFolder?: string): Promise<Relinked> {
  const readImage = imageReader(job.workspace, '');
  const files = listImageFiles(job.workspace);
  const chosen = chosenImages(job.workspace, files);
  // Someone else's workspace may have ".." in its paths, and their folder may hold links.
  const root = existsSync(newFolder) ? join(realpathSync(newFolder), sep) : undefined;
  const isInside = (file: string): boolean => root !== undefined && realpathSync(file).startsWith(root);
  const movesByFolder = new Map<string, MovedFile[]>();
  let missing = 0;
  for (const [index, from] of files.entries()) {
    job.signal.throwIfAborted();
    if (index % 200 === 0) job.progress('Looking for moved photos', index / files.length);
    if (sceneViewOf(from) || (chosen.has(from) && (await stampOf(from)))) continue;
    missing++;
    const [parts, knownBytes] = [partsOf(from), readImage(from)?.bytes ?? -1];
    for (let depth = 1; depth < parts.length; depth++) {
      const to = join(resolve(newFolder), ...parts.slice(depth));
      const stamp = await stampOf(to);
      if (!stamp || !isInside(to) || (to !== from && knownBytes >= 0 && knownBytes !== stamp.bytes)) continue;
      const folder = parts.slice(0, depth).join('/');
      if (!movesByFolder.has(folder)) movesByFolder.set(folder, []);
      movesByFolder.get(folder)!.push({ from, to, ...stamp });
    }
  }
  if (missing === 0) throw new UserError('No photo is missing, so there is nothing to relink.');

  const named = oldFolder
    ? [oldFolder, resolve(oldFolder)].map((path) => partsOf(path).join('/'))
    : undefined;
  const isNamesake = (folder: string): number => Number(partsOf(folder).at(-1) === basename(newFolder));
  const [best, second] = [...movesByFolder]
    .filter(([folder]) => named?.includes(folder) ?? true)
    .map(([folder, moves]) => ({ folder, moves, merit: 2 * moves.length + isNamesake(folder) }))
    .sort((a, b) => b.merit - a.merit);
  if (!best)
    throw new UserError(
      `None of the missing photos is in ${newFolder}. Choose the folder that took the old one’s place.`,
    );
  if (best.merit === second?.merit)
    throw new UserError(
      `${newFolder} may be ${best.folder} or ${second.folder}. Name the old folder with "cicerone photos relink --from".`,
    );
  const moved = best.moves.filter(({ from, to }) => from !== to);
  if (moved.length > 0) moveImageFiles(job.workspace, moved);
  chooseImages(
    job.workspace,
    best.moves.map(({ to }) => to),
  );
  return { from: best.folder, relinked: best.moves.length, missing: missing - best.moves.length };
}
