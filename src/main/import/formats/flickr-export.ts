// A Flickr account's export: one JSON file a photo, with the position in millionths of a degree.
import type { PhotoFormat } from './format.ts';

export const flickrExport: PhotoFormat = {
  title: 'Flickr account export',
  recognise: (header) => header.includes('photopage') && header.includes('date_imported'),
  map: { user: 'photopage', title: 'name', tags: 'tags.tag', name: '', label: '', file: '', city: '' },
  position(written, row) {
    const isInDegrees = [row.text('lat'), row.text('lon')].some((text) => text.includes('.'));
    return !written || isInDegrees ? written : { lat: written.lat / 1e6, lon: written.lon / 1e6 };
  },
  amend(photo) {
    photo.user = /\/photos\/([^/]+)/.exec(photo.user)?.[1] ?? photo.user;
  },
  // Images are named title_ID_o.jpg, or ID_secret_o.jpg if they have no title. A secret may be all digits.
  image: {
    ofPhoto: (photo) => [photo.id],
    ofFile: (name) => name.match(/(?<=^|[/_])\d+(?=(_[\da-f]+)?(_o)?\.\w+$)/gi) ?? [],
  },
};
