// Which encoding a text file has: Unicode, or what Excel writes on Western and Chinese Windows.
// Statistical detectors go by the ASCII that makes up most of a table, and guess where they should refuse.
import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { UserError } from '../../../shared/errors.ts';
import type { Source } from './source.ts';

/** The share of the characters that must be usual ones in an encoding. */
const ENOUGH = 0.8;

/** Each run of bytes past ASCII, with its neighbours where they are not another run's. */
const RUNS = /[^\x80-\xff]?[\x80-\xff]+[^\x80-\xff]?/g;

const WESTERN = [
  // A letter or a mark alone.
  /^[\0-\x7f]?[\x80\x85\x8a\x8c\x8e\x91-\xa1\xa9\xab\xae\xb0\xb4\xb7\xbf-\xff][\0-\x7f]?$/,
  // Any other sign, unless it may start a character of two bytes.
  /^[\0-\x7f]?[\x80-\xff][\0-?]?$/,
  // Two or three beside a Latin word.
  /^[A-Za-z][\x80-\xa0\xbb\xc0-\xff][\x80-\xff]{1,2}[\0-\x7f]?$|^[\0-\x7f]?[\x85-\xa1\xab\xbf-\xff][\x80-\xff]{1,2}[A-Za-z]$/,
];

/** Any dozen characters of the language have a `sign`. Korean and Japanese, whose bytes are alike, lack it. */
const CHINESE = [
  { name: 'gb18030', usual: /[\xa1\xa3\xb0-\xd7][\xa1-\xfe]/, sign: /^[\xc9-\xd7]/ },
  { name: 'big5', usual: /[\xa1-\xc6][@-~\xa1-\xfe]/, sign: /[@-~]$/ },
];

function shareOf(pieces: string[] | null, ...usual: RegExp[]): number {
  return pieces ? pieces.filter((piece) => usual.some((each) => each.test(piece))).length / pieces.length : 1;
}

/** From the first chunk that is not all ASCII. A stated encoding stands in for the guess, not for Unicode. */
export function encodingOf(bytes: Buffer, { name, size, encoding }: Source): string {
  if (encoding && !iconv.encodingExists(encoding)) throw new UserError(`There is no encoding "${encoding}".`);
  const text = bytes.toString('latin1');
  if (/^(\xff\xfe|\xfe\xff)/.test(text)) return 'utf-16';
  if (bytes.includes(0)) return encoding ?? 'utf-8';
  // A chunk may end inside a character, and a crawl may hold a broken one.
  const wide = new TextDecoder().decode(bytes, { stream: bytes.length !== size }).match(/[^\0-\x7f]/g);
  if (isUtf8(bytes) || shareOf(wide, /[^\ufffd]/) >= ENOUGH) return 'utf-8';
  if (encoding) return encoding;
  if (shareOf(text.match(RUNS), ...WESTERN) >= ENOUGH) return 'windows-1252';
  const characters = [...new Set(text.match(/[\x80-\xff][@-\xff]?/g))];
  const [best] = CHINESE.filter(({ sign }) => characters.length < 12 || shareOf(characters, sign) > 0.1)
    .map((each) => ({ ...each, share: shareOf(characters, each.usual) }))
    .sort((a, b) => b.share - a.share);
  if (characters.length > 1 && best?.share >= ENOUGH) return best.name;
  throw new UserError(
    `${name} is in an encoding that cannot be told from its text. Save it as UTF-8. An import of photos, or into a spot, can instead name the encoding in its options, such as shift_jis or windows-1251.`,
  );
}
