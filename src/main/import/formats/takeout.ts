// Google Takeout: beside each image, a JSON file whose title is the image's name.
import { posix } from 'node:path';
import type { PhotoFormat } from './format.ts';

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
  amend(photo) {
    // Cameras reuse names.
    photo.id = `${photo.id} ${photo.time}`;
  },
  image: {
    ofPhoto: (photo, table) => posix.join(posix.dirname(table), photo.title ?? ''),
    ofFile: (name) => name,
  },
};
