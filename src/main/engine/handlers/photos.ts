import { THUMBNAIL_SIDES, type photosCalls } from '../../../shared/api/photos.ts';
import { addVectors, clearVectors, describeVectors } from '../../workspace/imported-vectors.ts';
import type { Handlers } from '../job.ts';
import { imageFeatures } from '../vision/features.ts';

export const handlers: Handlers<typeof photosCalls> = {
  async 'photos.thumbnails'({ files, size }, job) {
    const thumbnails = imageFeatures(
      { ...job, progress: undefined },
      { kind: 'thumbnail', side: THUMBNAIL_SIDES[size] },
      files,
    );
    return Array.fromAsync(thumbnails, ([, jpeg]) =>
      jpeg ? `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}` : null,
    );
  },

  async 'photos.importVectors'({ files, replace }, job) {
    job.progress('Reading vectors');
    const tables = await Promise.all(files.map((file) => job.work('vision', 'vectorTable', file)));
    job.workspace.transaction(() => {
      if (replace) clearVectors(job.workspace);
      for (const table of tables) addVectors(job.workspace, table);
    })();
    return describeVectors(job.workspace);
  },
};
