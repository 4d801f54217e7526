// YFCC100M: no header, 23 or 25 columns, longitude first, text percent-encoded, tags separated by commas.
import { unescape } from 'node:querystring';
import { packTags } from '../../workspace/photo-block.ts';
import type { PhotoFormat } from './format.ts';

// prettier-ignore
const SHORT = ['photo id', 'user nsid', 'nickname', 'date taken', 'date uploaded', 'device', 'title', 'description', 'user tags', 'machine tags', 'longitude', 'latitude', 'accuracy', 'page url', 'download url', 'licence', 'licence url', 'server', 'farm', 'secret', 'original secret', 'extension', 'video marker'];
const LONG = ['line number', SHORT[0], 'photo hash', ...SHORT.slice(1)];

const decode = (text = ''): string => unescape(text.replaceAll('+', ' '));

export const yfcc: PhotoFormat = {
  title: 'YFCC100M',
  headerFor: (cells) =>
    [SHORT, LONG].find(
      (header) =>
        cells.length >= header.length &&
        /^\s*\d+@N\d+\s*$/i.test(cells[header.indexOf('user nsid')]) &&
        /^\s*https?:/i.test(cells[header.indexOf('page url')]),
    ),
  recognise: (header) => header === SHORT || header === LONG,
  amend(photo, row) {
    if (row.cells.findLast(Boolean)?.trim() === '1') row.fail('it is a video');
    photo.tags = packTags(row.text('tags').split(',').map(decode));
    photo.title &&= decode(photo.title);
    photo.description &&= decode(photo.description);
  },
};
