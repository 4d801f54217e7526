// Google Takeout: beside each image, a JSON file whose title is the name that the image had before the export.
import { posix } from 'node:path';
import { isVideo } from '../inputs.ts';
import type { PhotoFormat } from './format.ts';

/** Takeout cuts a long name to about 47 characters before its extension. */
const KEPT = 44;
const NUMBER = /\(\d+\)$/;
const EDITED =
  /-(e(d(i(t(ed?)?)?)?)?|bearbeitet|modifié|editad[oa]|ha editado|modificato|bewerkt|edytowane|redigerad|redigeret|redigert|muokattu|upraveno|編集済み|已修改|已編輯|수정됨|изменено)(?=(\(\d+\))?$)/i;

/** Most exact first. An album may be spread over several zips or their folders, so only its own name counts in the last. */
function keysOf(file: string, stem: string, number: string, extension: string): string[] {
  const folder = posix.dirname(file);
  const album = posix.basename(folder).replace(/^(.*\.zip|\.)$/i, '');
  // Signs that a file's name cannot hold become underscores.
  const name = stem.normalize().replaceAll(/[^\p{L}\p{N}() .-]/gu, '_');
  return [folder, `*${album}`].flatMap((where) =>
    [name, `${name.slice(0, KEPT)}…`].map((start) => `${where}/${start}${number}${extension}`.toLowerCase()),
  );
}

function keysOfName(file: string, name: string, added = ''): string[] {
  const extension = /\.\w{3,4}$/.exec(name)?.[0] ?? '';
  const stem = name.slice(0, name.length - extension.length);
  const number = NUMBER.exec(stem)?.[0] ?? '';
  return added
    ? keysOf(file, stem, added, extension)
    : keysOf(file, stem.replace(NUMBER, ''), number, extension);
}

export const takeout: PhotoFormat = {
  title: 'Google Takeout',
  recognise: (header) => header.includes('photoTakenTime.timestamp'),
  map: {
    id: 'title',
    title: 'title',
    time: 'photoTakenTime.timestamp',
    lat: 'geoData.latitude',
    lon: 'geoData.longitude',
    name: '',
  },
  position(written, row) {
    const camera = (row.record as { geoDataExif?: { latitude: number; longitude: number } } | undefined)
      ?.geoDataExif;
    return written?.lat || written?.lon || !camera
      ? written
      : { lat: Number(camera.latitude), lon: Number(camera.longitude) };
  },
  amend(photo, row) {
    if (isVideo(photo.id)) row.fail('it is a video');
    // Cameras reuse names.
    photo.id = `${photo.id} ${photo.time}`;
  },
  image: {
    // The second IMG.JPG of an album is IMG(1).JPG, and its JSON file IMG.JPG(1).json.
    ofPhoto({ title = '' }, table) {
      const number = /(\(\d+\))\.json$/i.exec(table)?.[1];
      const names = /\.\w{3,4}$/.test(title) ? [title] : [`${title}.jpg`, `${title}.png`];
      return names.flatMap((name) => [
        ...(number ? keysOfName(table, name, number) : []),
        ...(!number || name.includes(number) ? keysOfName(table, name) : []),
      ]);
    },
    ofFile: (file) => keysOfName(file, posix.basename(file)),
    originalOf(file) {
      const { dir, name, ext } = posix.parse(file);
      return EDITED.test(name.normalize())
        ? `${dir}/${name.normalize().replace(EDITED, '')}${ext}`
        : undefined;
    },
  },
};
