import { THUMBNAIL_SIDES, type photosCalls } from '../../../../shared/api/photos.ts';
import { chooseImages, rememberImported } from '../../../workspace/chosen-paths.ts';
import { listImageFiles } from '../../../workspace/image-files.ts';
import { addVectors, clearVectors, describeVectors } from '../../../workspace/imported-vectors.ts';
import type { Handlers } from '../../core/job.ts';
import { alikePhotos } from './alike.ts';
import { chooseModel, installResnet } from './choose-model.ts';
import { classifyDaytimes, labelledImages, learnDayNight, storeClassifier } from './day-night.ts';
import { imageFeatures } from './features.ts';
import { relink } from './relink.ts';
import { extractFeatures, photosStatus } from './status.ts';

export const handlers: Handlers<typeof photosCalls> = {
  'photos.status': (_input, { workspace }) => photosStatus(workspace),

  'photos.files': ({ first, count }, { workspace }) => listImageFiles(workspace).slice(first, first + count),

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

  'photos.alike': ({ file, count, params }, job) => alikePhotos(job, file, count, params),

  async 'photos.extract'({ features }, job) {
    await extractFeatures(job, features);
    return photosStatus(job.workspace);
  },

  async 'photos.installModel'({ from }, job) {
    await installResnet(job, from);
    return null;
  },

  async 'photos.chooseModel'({ file }, job) {
    await chooseModel(job, file);
    return null;
  },

  'photos.relink': ({ to, from }, job) => relink(job, to, from),

  async 'photos.dayNight'({ paths, files }, job) {
    if (!paths)
      return classifyDaytimes(
        job,
        (files ?? listImageFiles(job.workspace)).map((file) => ({ file })),
      );
    const images = await labelledImages(paths);
    chooseImages(
      job.workspace,
      images.map(({ file }) => file),
    );
    return classifyDaytimes(job, images);
  },

  async 'photos.trainDayNight'({ paths }, job) {
    const { classifier, ...counts } = await learnDayNight(job, await labelledImages(paths));
    storeClassifier(job.workspace, classifier);
    return counts;
  },

  'photos.resetDayNight'(_input, { workspace }) {
    storeClassifier(workspace, null);
    return null;
  },

  async 'photos.importVectors'({ files, encoding, replace }, job) {
    job.progress('Reading vectors');
    const tables = await Promise.all(
      files.map((file) => job.work('vision', 'vectorTable', { file, encoding })),
    );
    job.workspace.transaction(() => {
      if (replace) clearVectors(job.workspace);
      for (const table of tables) addVectors(job.workspace, table);
    })();
    rememberImported(files);
    return describeVectors(job.workspace);
  },
};
