// What exiftool writes with -csv or -json, with or without the names of groups: a row for each file, of any kind.
import { packTags } from '../../workspace/photo-block.ts';
import { isVideo } from '../inputs.ts';
import { ITEM_END } from '../table/grid.ts';
import type { PhotoFormat } from './format.ts';

const KEYWORDS = /(^|[:.])(Subject|Keywords|XPKeywords)$/i;

export const exiftool: PhotoFormat = {
  title: 'exiftool',
  recognise: (header) => header.includes('SourceFile'),
  // Label is a colour, and Location a district.
  map: { file: 'SourceFile', label: '', name: '', category: '' },
  amend(photo, row, { header, columns }) {
    if (isVideo(row.text('file'))) row.fail('it is a video');
    if (/\.(xmp|json|csv|txt|aae)$|^[^.]*$/i.test(row.text('file'))) row.fail('it is not an image');
    // A keyword may have spaces, and may stand in any of these columns.
    const cells = row.cells.filter((_, at) => at === columns.tags || KEYWORDS.test(header[at] ?? ''));
    photo.tags = packTags(
      cells.flatMap((cell) => (cell === '-' ? [] : cell.replaceAll(ITEM_END, ',').split(/[,;]/))),
    );
  },
};
